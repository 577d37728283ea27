#include "engine/family/guide.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/schema/values.h"

namespace ty {
namespace {

std::string axis_of(const Settings& settings, std::string_view key, std::initializer_list<double> others,
                    double factor) {
  const Field& field = settings.field(key);
  std::vector<std::string> values = {settings.get(key).value()};
  for (const double other : others) {
    const double rough = field.type == FieldType::integer ? std::round(other * factor)
                                                          : *parse_real(fmt::format("{:.2g}", other * factor));
    const double value = std::min(std::max(rough, field.min.value_or(rough)), field.max.value_or(INFINITY));
    if (std::ranges::count(values, std::optional(value), parse_real) == 0) values.push_back(fmt::format("{}", value));
  }
  return field.key + '=' + joined(values, ",");
}

}  // namespace

std::vector<GoalOffer> offer_all(const std::vector<ModelInfo>& models, Goal goal, Suitability fit,
                                 const std::vector<std::string>& assignments) {
  std::vector<GoalOffer> offers;
  offers.reserve(models.size());
  for (const ModelInfo& model : models)
    offers.push_back({.goal = goal, .model = model.name, .fit = fit, .assignments = assignments});
  return offers;
}

std::vector<std::string> column_names(const DatasetProfile& table, const std::vector<size_t>& columns) {
  std::vector<std::string> names(columns.size());
  std::ranges::transform(columns, names.begin(), [&](size_t index) { return table.columns[index].name; });
  return names;
}

std::string axis_with(const Settings& settings, std::string_view key, std::initializer_list<double> others) {
  return axis_of(settings, key, others, 1);
}

std::string axis_times(const Settings& settings, std::string_view key, std::initializer_list<double> factors) {
  return axis_of(settings, key, factors, parse_real(settings.get(key).value()).value());
}

}  // namespace ty
