#pragma once

#include <optional>
#include <string>

#include "engine/core/files.h"
#include "engine/remote/wire.pb.h"

namespace ty::remote {

/// Tells this computer's paths from a server's, and spells each for the other side. It remembers, in the user's cache,
/// which sources were sent: a reply can name only those as this computer's, and so cannot have another file uploaded.
class PathMap {
 public:
  PathMap(std::string address, wire::Welcome server);

  /// Returns the server's absolute path if `typed` is written HOST:PATH.
  std::optional<fs::path> named_on_server(const std::string& typed) const;
  /// Returns where the server keeps its copy. `local` is settled.
  fs::path copy_of(const fs::path& local) const { return server_.mirror() + local.native(); }
  /// Returns this computer's path, if that is the place of a copy.
  std::optional<fs::path> original_of(const std::string& on_server) const;
  /// Returns the original if it was sent, and otherwise HOST:PATH.
  std::string spelled(const std::string& on_server) const;
  std::string prefixed(const std::string& on_server) const { return name_ + ':' + on_server; }
  /// For a person to read: each copy in the text is called by its original's path.
  std::string with_originals(std::string text) const;
  fs::path hub_cache() const { return server_.hub_cache(); }

  /// `stamp` is the source's, from before it was read.
  void note_sent(const fs::path& source, const std::string& stamp) const;
  /// Whether it has been sent, alone or in a folder.
  bool was_sent(fs::path local) const;
  bool has_changed_since_sent(const fs::path& source) const;

 private:
  fs::path note_of(const fs::path& source) const;

  std::string address_;
  std::string name_;
  wire::Welcome server_;
};

/// Returns the absolute path, with the links among its folders followed, as the catalog stores it.
fs::path settled_locally(const std::string& typed);

}  // namespace ty::remote
