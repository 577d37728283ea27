#pragma once

// The capabilities of families that start from a pretrained model, which their setting `base` names.

#include "engine/family/family.h"
#include "engine/hub/offered_models.h"

namespace ty {

inline constexpr const char* kBaseKey = "base";

/// A model that turns new data into vectors.
class Embedder {
 public:
  virtual ~Embedder() = default;
  /// `options` are those of PretrainedFamily::embed_options(). Throws InputError.
  virtual Points embed(const DataFile& data, const Settings& options, const Device& device,
                       const Progress& progress) const = 0;
};

/// Its models are Embedders. The functions that take a Progress may wait for the network.
class PretrainedFamily {
 public:
  virtual ~PretrainedFamily() = default;

  virtual hub::Modality modality() const = 0;
  /// Returns what `embed --set` takes, with nothing set.
  virtual Settings embed_options() const = 0;
  /// Returns the pinned name of an unresolved spec's base, without downloading its weights. Throws InputError, which
  /// names what is missing or not supported.
  virtual std::string check_base(const RunSpec& spec, const Progress& progress) const = 0;
  /// Opens a pretrained model as it is. Of the context, only `read` is used.
  virtual std::unique_ptr<Embedder> open_base(const std::string& base, const ModelContext& context,
                                              const Progress& progress) const = 0;
};

}  // namespace ty
