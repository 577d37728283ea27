#include "engine/service/internal/bases.h"

#include "engine/data/dispatch.h"
#include "engine/hub/repository.h"
#include "engine/service/internal/convert.h"

namespace ty {

api::Pretrained describe_offered(const hub::OfferedModel& model) {
  api::Pretrained message;
  message.set_name(model.name);
  message.set_weight_bytes(model.weight_bytes);
  message.set_license(model.license);
  *message.mutable_summary() = to_message(model.summary);
  return message;
}

api::Pretrained describe_base(const ModelTable& models, const RunSpec& spec) {
  const BaseUser* family = base_user_of(models.family_of(spec.model), spec);
  if (family == nullptr) return {};
  std::string base = *family->base_of(spec);
  if (trimmed(base).empty()) base = hub::offered_models(family->modality())[0].name;
  const hub::OfferedModel* offered = hub::find_offered_model(base.substr(0, base.find('@')));
  api::Pretrained message = offered != nullptr ? describe_offered(*offered) : api::Pretrained();
  message.set_name(base);
  message.set_is_here(hub::Repository::is_here(base));
  return message;
}

void download_base(const ModelTable& models, const RunSpec& spec, const Call& call) {
  const BaseUser* family = base_user_of(models.family_of(spec.model), spec);
  if (family == nullptr) return;
  const hub::Repository repository(family->check_base(spec, call), call);
  if (repository.download_bytes() > 0) repository.fetch();
}

RunSpec spec_for_base(const ModelTable& models, const std::string& base, const DataFile& data) {
  // A name without an owner is far likelier to be a run's, mistyped, than one of the hub's oldest models.
  std::error_code absent;
  if (base.find_first_of("/@") == std::string::npos && !fs::exists(base, absent) &&
      hub::find_offered_model(base) == nullptr) {
    throw InputError(TY_TEXT("There is no run or folder named \"{0}\". A pretrained model is named OWNER/NAME."), base);
  }
  const std::string_view kind = kind_of(data.path, data.options) == "images" ? "images" : "table";
  for (const ModelInfo& model : models.models()) {
    if (model.takes(kind) && dynamic_cast<const PretrainedFamily*>(&models.family_of(model.name)) != nullptr)
      return models.blank_spec(model.name);
  }
  throw InputError({data.path}, TY_TEXT("No pretrained model reads data of the kind \"{0}\"."), kind);
}

}  // namespace ty
