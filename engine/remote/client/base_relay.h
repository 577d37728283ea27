#pragma once

#include <set>

#include "engine/family/model_table.h"
#include "engine/remote/client/uploader.h"

namespace ty::remote {

/// Fetches pretrained models on this computer, with this person's token, and puts them into the server's cache. Any
/// thread may call it.
class BaseRelay {
 public:
  BaseRelay(Connection& connection, Uploader& uploader) : connection_(connection), uploader_(uploader) {}

  /// Does nothing unless the spec needs a model from the hub.
  void relay(const PathMap& paths, const api::RunSpec& message, const Call& call);
  /// For a model that is used without a run, by whichever family can read it.
  void relay(const PathMap& paths, const std::string& base, const Call& call);

 private:
  void send_from_cache(const PathMap& paths, const std::string& pinned_name, const Call& call);

  Connection& connection_;
  Uploader& uploader_;
  std::mutex mutex_;
  std::set<std::string> relayed_;
};

/// Returns this build's models, which are also the server's.
const ModelTable& own_models();

}  // namespace ty::remote
