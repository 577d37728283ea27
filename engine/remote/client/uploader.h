#pragma once

#include "engine/data/source_files.h"
#include "engine/remote/client/connection.h"
#include "engine/remote/client/path_map.h"
#include "engine/remote/transfer.pb.h"

namespace ty::remote {

/// Brings the server's copies up to date. What it has already is not sent again, not even under another name, and an
/// upload that was cut off goes on where it ended. Any thread may call it, and they take turns.
class Uploader {
 public:
  /// Says where the server keeps a file of this computer.
  using Placer = std::function<fs::path(const fs::path&)>;

  explicit Uploader(Connection& connection) : connection_(connection) {}

  /// Sends a source, with all that a reader looks for beside it. `source` is settled.
  void send_source(const PathMap& paths, const fs::path& source, const Settings& options, const Call& call);
  /// `list` gives the files of `source`, and is asked again if one changes meanwhile.
  void send(const fs::path& source, const std::function<std::vector<SourceFile>()>& list, const Placer& place,
            const Call& call);

 private:
  void describe(const std::vector<SourceFile>& files, const Placer& place, wire::Manifest& manifest, const Call& call);
  /// Returns whether each file has arrived whole.
  bool send_wanted(const std::vector<SourceFile>& files, const wire::Manifest& manifest, const wire::Wants& wanted,
                   const Call& call);

  Connection& connection_;
  std::timed_mutex turn_;
};

}  // namespace ty::remote
