#include "engine/models/network/vision/base_model.h"

#include "engine/hub/model_config.h"
#include "engine/hub/offered_models.h"
#include "engine/transformer/picture_checkpoint.h"

namespace ty::network::vision {
namespace {

void read_base(VisionSettings& settings, const Progress& progress) {
  const hub::Repository repository(settings.base(), progress);
  const std::string config = hub::in_one_line(hub::stored_config(repository));
  const hub::Json found = hub::json_in(repository, "preprocessor_config.json");
  const std::string preprocessor = found.is_null() ? "{}" : hub::in_one_line(found);
  transformer::check_checkpoint(
      transformer::read_picture_architecture(config, preprocessor, {repository.where("config.json")}),
      hub::tensor_shapes(repository), {repository.where("model.safetensors")});
  settings.set_base(repository.pinned_name());
  settings.set_architecture(config);
  settings.set_preprocessor(preprocessor);
}

}  // namespace

void resolve_base(VisionSettings& settings, const Progress& progress) {
  if (trimmed(settings.base()).empty()) settings.set_base(hub::offered_models(hub::Modality::pictures)[0].name);
  if (!hub::is_config_of(settings.architecture(), settings.base()) || !settings.has_preprocessor())
    read_base(settings, progress);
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
