#pragma once

#include "engine/core/files.h"
#include "engine/remote/server/router.h"
#include "engine/remote/transfer.pb.h"

namespace ty::remote {

/// The server's copies of one computer's files, each under its whole path, so that readers find the same files beside
/// one another. Outputs are written there too, until the client has fetched them. Pretrained models go to the hub's
/// cache instead. Any thread may call it.
class Mirror {
 public:
  /// Touches no file. The services must outlive it.
  Mirror(Services& services, const std::string& computer);

  const fs::path& root() const { return root_; }
  const fs::path& hub_cache() const { return hub_cache_; }
  /// Adds the requests "files.*", which need this object.
  void route(Router& router) const;

 private:
  /// Whether the source has been sent with that stamp, and is still as it arrived.
  bool holds(const wire::Manifest& manifest) const;
  /// Removes what the source no longer has, and asks for what is absent or different.
  wire::Wants compare(const wire::Manifest& manifest, const Call& call) const;
  /// Returns false if the piece does not go on from what is here, or completes a file that lacks its hash.
  bool write(const wire::Piece& piece) const;
  void seal(const wire::Manifest& manifest) const;
  /// Copies it from another upload with the same contents, if there is one.
  bool copy_twin(const wire::Entry& file) const;
  void create(const Call& call) const;

  /// Throws InputError unless the path lies in the mirror or the hub's cache.
  fs::path checked(const std::string& path) const;
  fs::path bookkeeping(const std::string& hash, const char* ending) const;

  Services& services_;
  fs::path root_;
  fs::path hub_cache_;
};

}  // namespace ty::remote
