#pragma once

#include <optional>

#include "engine/core/progress.h"
#include "engine/hub/safetensors.h"

namespace ty::hub {

class Origin;

/// The files of one pretrained model, in a folder or on the hub. What comes from the hub is kept in huggingface_hub's
/// cache, and what is there already needs no network. One thread uses it at a time. A call may wait for the network,
/// and throws InputError (an unknown, gated or damaged model), Error (no network), WriteError or Cancelled.
class Repository {
 public:
  /// `base` is a folder, OWNER/NAME or OWNER/NAME@REVISION. An offered model without a revision gets its pinned one.
  /// `progress` serves every later call.
  explicit Repository(const std::string& base, Progress progress = {});
  ~Repository();
  Repository(Repository&&) noexcept;

  /// Says, without the network, whether `base` is a folder or has weights in the cache.
  static bool is_here(const std::string& base);

  /// Returns OWNER/NAME@COMMIT or the folder's absolute path, which opens the same files again. A run stores this.
  std::string pinned_name() const;
  /// Returns the place of a file for a message, as in InputError({repository.where("config.json")}, ...).
  fs::path where(const std::string& name) const;

  /// Returns a JSON file such as "1_Pooling/config.json", or vocab.txt, or nothing if the model lacks it. The text of
  /// a JSON file is known to parse, and to be no deeper than 64.
  std::optional<std::string> read(const std::string& name) const;

  /// Returns how many bytes load() still has to download, which is 0 if the weights are here.
  int64_t download_bytes() const;
  /// Lists the tensors of all shards without downloading them.
  TensorList tensors() const;
  /// Downloads the weights unless they are here.
  void fetch() const;
  /// Fetches, and returns as float32 the real tensors that `wanted` accepts, or all of them.
  State load(const std::function<bool(const std::string& name)>& wanted = {}) const;

 private:
  std::vector<std::string> weight_files() const;

  Progress progress_;
  std::unique_ptr<Origin> origin_;
};

}  // namespace ty::hub
