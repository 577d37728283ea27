#include "engine/hub/model_config.h"

namespace ty::hub {
namespace {

constexpr const char* kOriginKey = "_name_or_path";

}  // namespace

Json json_in(const Repository& repository, const std::string& name) {
  return parse_json(repository.read(name).value_or("null"), repository.where(name));
}

Json stored_config(const Repository& repository) {
  Json config = json_in(repository, "config.json");
  if (!config.is_object()) {
    throw InputError({repository.where("config.json")},
                     TY_TEXT("The model has no such file. Choose one in the layout of huggingface.co."));
  }
  for (const char* key : {"id2label", "label2id", "label_names", "label_descriptions"}) config.erase(key);
  config[kOriginKey] = repository.pinned_name();
  return config;
}

bool is_config_of(const std::string& config, const std::string& base) {
  return member(Json::parse(config, nullptr, false), kOriginKey) == base;
}

std::string in_one_line(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

std::map<std::string, std::vector<int64_t>> tensor_shapes(const Repository& repository) {
  std::map<std::string, std::vector<int64_t>> shapes;
  for (const auto& [name, tensor] : repository.tensors()) shapes.emplace(name, tensor.shape);
  return shapes;
}

}  // namespace ty::hub
