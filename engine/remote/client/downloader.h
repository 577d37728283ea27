#pragma once

#include <set>

#include "engine/core/atomic_file.h"
#include "engine/remote/client/connection.h"
#include "engine/remote/client/path_map.h"
#include "engine/remote/transfer.pb.h"

namespace ty::remote {

/// Brings outputs from the server to this computer. It writes only what belongs to an output that this process has
/// asked for, whatever a reply names. Any thread may call it.
class Downloader {
 public:
  enum class Kind { file, file_or_folder };

  explicit Downloader(Connection& connection) : connection_(connection) {}

  /// Checks that the output can be written here, and returns where the server is to write it. It may hold {name}.
  fs::path expect(const PathMap& paths, const std::string& typed, Kind kind, const Call& call);
  /// Returns this computer's path if the server's is an expected one, or one with {name} filled in.
  std::optional<fs::path> expected(const PathMap& paths, const std::string& on_server);
  /// Moves the files here, all together or not at all, and spells their paths. One that is not expected stays there.
  void fetch(const PathMap& paths, api::Files& files, const Call& call);
  /// Moves one of the server's folders into `parent`, and returns its path there. Throws InputError if that is taken.
  fs::path fetch_folder(const std::string& on_server, const fs::path& parent, const Call& call);

 private:
  bool belongs_to_output(const fs::path& local);
  /// Lists the files under the paths.
  wire::Entries list(const wire::Entries& paths, const Call& call);
  /// `open` gives the file for an entry, and `close` is called when that is full.
  void read(const wire::Entries& files, const std::function<AtomicFile&(const wire::Entry&)>& open,
            const std::function<void()>& close, const Call& call);

  Connection& connection_;
  std::mutex mutex_;
  /// That of a folder ends in a slash.
  std::set<std::string> outputs_;
};

/// Throws InputError unless a person's file can be written at the path.
void check_local_output(const fs::path& file);

}  // namespace ty::remote
