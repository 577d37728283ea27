#include "engine/transformer/config.h"

#include "engine/nn/ops/attention.h"

namespace ty::transformer {

Config::Config(std::string_view json, Location where)
    : where_(std::move(where)), json_(nlohmann::json::parse(json, nullptr, false)) {
  if (!json_.is_object())
    throw InputError(where_, TY_TEXT("This is no model's configuration. Download or save the model again."));
}

const nlohmann::json* Config::find(const char* key) const {
  const auto found = json_.find(key);
  return found == json_.end() || found->is_null() ? nullptr : &*found;
}

void Config::refuse(const char* key) const {
  if (find(key) == nullptr)
    throw InputError(where_, TY_TEXT("The model's configuration lacks \"{0}\". Save it again with transformers."), key);
  throw InputError(where_,
                   TY_TEXT("This model has \"{0}\" set to {1}, which Trainyard cannot run. Choose another model."), key,
                   find(key)->dump(-1, ' ', true).substr(0, 80));
}

int64_t Config::size(const char* key, int64_t least, int64_t most, std::optional<int64_t> otherwise) const {
  const nlohmann::json* value = find(key);
  if (value == nullptr && otherwise) return *otherwise;
  if (value == nullptr || !value->is_number_integer() || *value < least || *value > most) refuse(key);
  return value->get<int64_t>();
}

Config Config::section(const char* key) const {
  if (!has(key) || !find(key)->is_object()) refuse(key);
  return {find(key)->dump(), where_};
}

double Config::number(const char* key, double least, double most) const {
  const nlohmann::json* value = find(key);
  if (value == nullptr || !value->is_number() || *value < least || *value > most) refuse(key);
  return value->get<double>();
}

std::vector<double> Config::numbers(const char* key, size_t count, double least, double most) const {
  const nlohmann::json* list = find(key);
  const auto fits = [&](const nlohmann::json& value) { return value.is_number() && value >= least && value <= most; };
  if (list == nullptr || !list->is_array() || list->size() != count || !std::all_of(list->begin(), list->end(), fits))
    refuse(key);
  return list->get<std::vector<double>>();
}

float Config::share(const char* key, float otherwise) const {
  return has(key) ? static_cast<float>(number(key, 0, 0.99)) : otherwise;
}

std::string Config::word(const char* key, const std::string& otherwise) const {
  const nlohmann::json* value = find(key);
  if (value == nullptr && !otherwise.empty()) return otherwise;
  if (value == nullptr || !value->is_string()) refuse(key);
  return value->get<std::string>();
}

void Config::require(const char* key, const nlohmann::json& supported) const {
  if (find(key) != nullptr && *find(key) != supported) refuse(key);
}

int64_t Config::heads(const char* key, int64_t width) const {
  const int64_t count = size(key, 1, width);
  if (width % count != 0 || width / count > nn::kernels::kWidestHead) refuse(key);
  return count;
}

}  // namespace ty::transformer
