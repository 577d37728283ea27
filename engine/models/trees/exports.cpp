#include "engine/models/trees/exports.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>
#include <set>

#include "engine/export/output.h"

namespace ty::trees {
namespace {

/// Python's XGBoost takes no name with one of these.
constexpr std::string_view kRefusedInNames = "[]<";

/// These are in the order of Layout::TimePart.
constexpr std::array kDateValues = {"days_since_1970", "month_from_1", "weekday_from_0_for_monday",
                                    "hours_since_midnight", "day_of_year_from_1"};

std::vector<std::string> feature_names(const Layout& layout, std::vector<Text>& notices) {
  std::vector<std::string> names;
  if (layout.sparse()) return names;
  for (const Layout::Column& input : layout.inputs()) names.push_back(feature_name(input));
  for (const std::string& key : layout.keys()) {
    for (int at = 0; at < layout.dim(); ++at) names.push_back(key + "_d" + std::to_string(at));
  }
  const auto is_refused = [](const std::string& name) {
    return name.find_first_of(kRefusedInNames) != std::string::npos;
  };
  if (std::ranges::none_of(names, is_refused) && std::set(names.begin(), names.end()).size() == names.size())
    return names;
  notices.emplace_back(
      TY_TEXT(
          "XGBoost takes no column name with [, ] or <, and none twice, so the file's features have no names. Their order is: {0}."),
      listed(names));
  return {};
}

/// Python's XGBoost cuts such a spelling short, and then refuses it as unknown.
const std::string* category_beyond_ascii(const Layout& layout) {
  for (const Layout::Column& input : layout.inputs()) {
    for (const std::string& name : input.categories()) {
      if (std::ranges::any_of(name, [](unsigned char letter) { return letter > 127; })) return &name;
    }
  }
  return nullptr;
}

/// With this in the model, XGBoost matches a data frame's categories to ours by their spelling.
nlohmann::json category_lists(const Layout& layout) {
  nlohmann::json lists = nlohmann::json::array();
  std::vector<int> segments = {0};
  std::vector<int> sorted;
  const size_t width = feature_kinds(layout).size();
  for (int feature = 0; static_cast<size_t>(feature) < width; ++feature) {
    const auto& names =
        (feature < layout.inputs_size() ? layout.inputs(feature) : Layout::Column::default_instance()).categories();
    std::vector<size_t> offsets(names.empty() ? 0 : 1);
    std::vector<int8_t> letters;
    for (const std::string& name : names) {
      letters.insert(letters.end(), name.begin(), name.end());
      offsets.push_back(letters.size());
    }
    lists.push_back({{"offsets", offsets}, {"values", letters}});
    std::vector<int> order(names.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int at) { return std::string_view(names[at]); });
    sorted.insert(sorted.end(), order.begin(), order.end());
    segments.push_back(static_cast<int>(sorted.size()));
  }
  return {{"enc", lists}, {"feature_segments", segments}, {"sorted_idx", sorted}};
}

/// The C API has no call for this. Only that part of the text is replaced, so that every number stays as it is.
void add_categories(Booster& booster, const Layout& layout) {
  constexpr std::string_view kKey = R"("cats":)";
  std::string model = booster.save("json");
  const size_t first = model.find(kKey);
  if (first == std::string::npos)
    throw Error(TY_TEXT("This version of XGBoost stores categories in an unknown way. Export with version 3.2."));
  const size_t begin = first + kKey.size();
  model.replace(begin, model.find('}', begin) + 1 - begin, category_lists(layout).dump());
  booster.load(bytes_of(model));
}

}  // namespace

ExportResult export_trees(Booster booster, const Layout& layout, const fs::path& file) {
  ExportResult result{.files = {file}};
  const FeatureKinds categorical = feature_kinds(layout);
  if (const std::string* odd = category_beyond_ascii(layout)) {
    result.notices.emplace_back(
        TY_TEXT(
            "Python's XGBoost 3.2 cannot match a category such as \"{0}\" by its spelling. Number each column's categories as the model's attribute \"categories\" lists them."),
        *odd);
  } else if (std::ranges::count(categorical, true) > 0) {
    add_categories(booster, layout);
  }
  booster.describe_features(feature_names(layout, result.notices), categorical);
  nlohmann::json categories, origins, dates;
  for (const Layout::Column& input : layout.inputs()) {
    if (input.has_origin()) {
      origins[input.name()] = input.origin();
      result.notices.emplace_back(
          TY_TEXT(
              "The model takes \"{0}\" less the number that its attribute \"origins\" holds, since floats are too coarse for the values themselves."),
          input.name());
    }
    if (input.kind() == Layout::DATE)
      dates[feature_name(input)] = {{"column", input.name()}, {"value", kDateValues.at(input.part())}};
    if (!input.categories().empty()) categories[input.name()] = input.categories();
  }
  const auto attach = [&](const char* key, const nlohmann::json& value) {
    if (!value.empty())
      booster.set_attribute(key, value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  };
  attach("categories", categories);
  attach("dates", dates);
  attach("origins", origins);
  attach("classes", layout.label().categories());
  write_output(file, booster.save(lower_case(file.extension().string()) == ".ubj" ? "ubj" : "json"));
  return result;
}

}  // namespace ty::trees
