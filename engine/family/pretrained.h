#pragma once

// The capabilities of families that start from a pretrained model, which their setting `base` names.

#include "engine/export/vector_stream.h"
#include "engine/family/family.h"
#include "engine/hub/offered_models.h"

namespace ty {

inline constexpr const char* kBaseKey = "base";

/// Points whose values may be still to come.
struct NewPoints : Points {
  /// If it is there, it gives the values.
  std::unique_ptr<VectorStream> stream;
};

/// Waits for all the values.
Points gathered(NewPoints points, const Progress& progress);

/// A model that turns new data into vectors.
class Embedder {
 public:
  virtual ~Embedder() = default;
  /// `options` are those of PretrainedFamily::embed_options(). Throws InputError.
  virtual NewPoints embed(const DataFile& data, const Settings& options, const Device& device,
                          const Progress& progress) const = 0;
};

/// A family whose runs may need a pretrained model. The functions that take a Progress may wait for the network.
class BaseUser {
 public:
  virtual ~BaseUser() = default;

  virtual hub::Modality modality() const = 0;
  /// Returns the base as an unresolved spec names it, which is empty for the default, or nothing if it needs none.
  virtual std::optional<std::string> base_of(const RunSpec& spec) const {
    return spec.settings.get(kBaseKey).value_or("");
  }
  /// Returns the pinned name of that base, without downloading its weights. Throws InputError, which names what is
  /// missing or not supported.
  virtual std::string check_base(const RunSpec& spec, const Progress& progress) const = 0;
};

/// Its runs all start from a pretrained model, and its models are Embedders.
class PretrainedFamily : public BaseUser {
 public:
  /// Returns what `embed --set` takes, with nothing set.
  virtual Settings embed_options() const = 0;
  /// Opens a pretrained model as it is. Of the context, only `read` is used.
  virtual std::unique_ptr<Embedder> open_base(const std::string& base, const ModelContext& context,
                                              const Progress& progress) const = 0;
};

/// Returns null unless the spec needs a pretrained model.
inline const BaseUser* base_user_of(const Family& family, const RunSpec& spec) {
  const auto* user = dynamic_cast<const BaseUser*>(&family);
  return user != nullptr && user->base_of(spec) ? user : nullptr;
}

}  // namespace ty
