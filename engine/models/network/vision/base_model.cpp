#include "engine/models/network/vision/base_model.h"

#include "engine/hub/json.h"
#include "engine/hub/offered_models.h"
#include "engine/hub/repository.h"
#include "engine/transformer/picture_checkpoint.h"

namespace ty::network::vision {
namespace {

/// In a stored architecture, this key says which model it was read from.
constexpr const char* kOriginKey = "_name_or_path";

std::string in_one_line(const hub::Json& json) {
  return json.dump(-1, ' ', false, hub::Json::error_handler_t::replace);
}

void read_base(VisionSettings& settings, const Progress& progress) {
  const hub::Repository repository(settings.base(), progress);
  const auto json_in = [&](const char* name, const char* otherwise) {
    return hub::parse_json(repository.read(name).value_or(otherwise), repository.where(name));
  };
  const Location where{repository.where("config.json")};
  hub::Json config = json_in("config.json", "null");
  if (!config.is_object())
    throw InputError(where, TY_TEXT("The model has no such file. Choose one in the layout of huggingface.co."));
  const std::string preprocessor = in_one_line(json_in("preprocessor_config.json", "{}"));
  const PictureArchitecture architecture =
      transformer::read_picture_architecture(in_one_line(config), preprocessor, where);
  transformer::TensorShapes shapes;
  for (const auto& [name, tensor] : repository.tensors()) shapes.emplace(name, tensor.shape);
  transformer::check_checkpoint(architecture, shapes, {repository.where("model.safetensors")});

  settings.set_base(repository.pinned_name());
  for (const char* key : {"id2label", "label2id", "label_names", "label_descriptions"}) config.erase(key);
  config[kOriginKey] = settings.base();
  settings.set_architecture(in_one_line(config));
  settings.set_preprocessor(preprocessor);
}

}  // namespace

void resolve_base(VisionSettings& settings, const Progress& progress) {
  if (trimmed(settings.base()).empty()) settings.set_base(hub::offered_models(hub::Modality::pictures)[0].name);
  const hub::Json stored = hub::Json::parse(settings.architecture(), nullptr, false);
  if (hub::member(stored, kOriginKey) != settings.base() || !settings.has_preprocessor()) read_base(settings, progress);
}

PictureArchitecture architecture_of(const VisionSettings& settings) {
  return transformer::read_picture_architecture(settings.architecture(), settings.preprocessor(), {});
}

std::vector<float> load_weights(const VisionSettings& settings, const nn::Net& net, const Progress& progress) {
  const hub::Repository repository(settings.base(), progress);
  // A new head starts as zeros, so the seed does not matter.
  return transformer::import_weights(architecture_of(settings), net, repository.load(),
                                     {repository.where("model.safetensors")}, 0);
}

}  // namespace ty::network::vision
