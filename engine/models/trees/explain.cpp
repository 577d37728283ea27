#include "engine/models/trees/explain.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "engine/family/text_features.h"

namespace ty::trees {
namespace {

constexpr size_t kMostExplainedRows = 500;
constexpr size_t kFewestExplainedRows = 20;
/// This limits the explained rows times the model's bytes. It is about a second's work for a core.
constexpr size_t kExplainingWork = 500'000'000;
constexpr size_t kMostDrawnFeatures = 20;
constexpr size_t kMostNamedCategories = 6;

RowList spread_sample(const RowList& rows, size_t count) {
  RowList sample(std::min(count, rows.size()));
  for (size_t at = 0; at < sample.size(); ++at) sample[at] = rows[at * rows.size() / sample.size()];
  return sample;
}

/// Ties share their mean rank.
void set_ranks(const std::vector<float>& values, size_t width, size_t feature, std::vector<PlotPoint>& points) {
  std::vector<float> sorted;
  for (size_t at = feature; at < values.size(); at += width) {
    if (!std::isnan(values[at])) sorted.push_back(values[at]);
  }
  std::ranges::sort(sorted);
  for (size_t row = 0; row < points.size(); ++row) {
    const float value = values[row * width + feature];
    if (std::isnan(value)) continue;
    const auto ties = std::ranges::equal_range(sorted, value);
    points[row].y = static_cast<float>(2 * (ties.begin() - sorted.begin()) + std::ssize(ties)) /
                    static_cast<float>(2 * sorted.size());
  }
}

/// Names the commonest categories of a feature, and marks the rows that have them.
void set_categories(const std::vector<float>& values, size_t width, size_t index, const Layout::Column& column,
                    FeatureEffect& feature) {
  std::map<float, int> rows;
  for (size_t at = index; at < values.size(); at += width) {
    if (!std::isnan(values[at])) ++rows[values[at]];
  }
  std::vector<std::pair<float, int>> commonest(rows.begin(), rows.end());
  std::ranges::stable_sort(commonest, std::greater(), &std::pair<float, int>::second);
  commonest.resize(std::min(commonest.size(), kMostNamedCategories));
  for (const auto& [code, count] : commonest) {
    for (size_t row = 0; row < feature.effects.size(); ++row) {
      if (values[row * width + index] == code)
        feature.effects[row].y = -2 - static_cast<float>(feature.categories.size());
    }
    feature.categories.push_back(column.categories(static_cast<int>(code)));
  }
}

}  // namespace

std::vector<FeatureGroup> feature_groups(const Layout& layout) {
  std::vector<FeatureGroup> groups;
  std::string text;
  for (size_t at = 0; at < static_cast<size_t>(layout.inputs_size()); ++at) {
    const std::string name = feature_name(layout.inputs(static_cast<int>(at)));
    if (!groups.empty() && name == text_feature_name(text, groups.back().count)) {
      ++groups.back().count;
      groups.back().name = text + "[…]";
    } else {
      text = name.substr(0, name.rfind(kTextFeatureMark));
      groups.push_back({name, at});
    }
  }
  const auto dim = static_cast<size_t>(layout.dim());
  for (int key = 0; key < layout.keys_size(); ++key)
    groups.push_back({layout.keys(key) + "[…]", layout.inputs_size() + key * dim, dim});
  return groups;
}

std::vector<float> shap_values(const Booster& booster, const Layout& layout, const Features& features,
                               std::span<const uint32_t> rows) {
  std::vector<float> values, grouped;
  features.fill(rows, values);
  const std::span<const float> shap = booster.contributions(Matrix(values, feature_kinds(layout)));
  const size_t width = features.width() + 1, outputs = shap.size() / (rows.size() * width);
  const auto sum = [](std::span<const float> part) { return std::accumulate(part.begin(), part.end(), 0.0F); };
  const std::vector<FeatureGroup> groups = feature_groups(layout);
  for (size_t row = 0; row < rows.size(); ++row) {
    std::span<const float> predicted = shap.subspan(row * outputs * width, width);
    for (size_t output = 1; output < outputs; ++output) {
      if (const std::span other = shap.subspan((row * outputs + output) * width, width); sum(other) > sum(predicted))
        predicted = other;
    }
    for (const FeatureGroup& group : groups) grouped.push_back(sum(predicted.subspan(group.first, group.count)));
    grouped.push_back(predicted.back());
  }
  return grouped;
}

Explanation explain(const Booster& booster, size_t model_bytes, const Layout& layout, const Features& features,
                    const RowList& rows) {
  const size_t width = features.width();
  const size_t classes = layout.label().categories_size();
  const size_t affordable =
      std::min(kExplainingWork / model_bytes, kBatchFloats / (width * std::max<size_t>(classes, 1)));
  const RowList sample = spread_sample(rows, std::clamp(affordable, kFewestExplainedRows, kMostExplainedRows));
  std::vector<float> values;
  features.fill(sample, values);
  const std::vector<double> gains = booster.gains(width);
  const double all_gains = std::accumulate(gains.begin(), gains.end(), 0.0);
  const std::vector<float> shap = shap_values(booster, layout, features, sample);
  const std::vector<FeatureGroup> groups = feature_groups(layout);

  Explanation explanation;
  if (booster.predict(std::span(values).first(width), width).size() == 1)
    explanation.target = layout.label().name() + (classes == 2 ? " = " + layout.label().categories(1) : "");
  for (int at = 0; at < std::ssize(groups); ++at) {
    const auto& [name, first, count] = groups[at];
    FeatureEffect& feature = explanation.features.emplace_back(FeatureEffect{name});
    if (all_gains > 0) feature.importance = std::accumulate(&gains[first], &gains[first] + count, 0.0) / all_gains;
    for (size_t row = 0; row < sample.size(); ++row) {
      feature.effects.push_back({shap[row * (groups.size() + 1) + at], -1});
      feature.mean_effect += std::abs(feature.effects.back().x) / static_cast<double>(sample.size());
    }
    if (count > 1 || static_cast<int>(first) >= layout.inputs_size()) continue;
    const Layout::Column& column = layout.inputs(static_cast<int>(first));
    column.kind() == Layout::CATEGORY ? set_categories(values, width, first, column, feature)
                                      : set_ranks(values, width, first, feature.effects);
  }
  std::ranges::stable_sort(explanation.features, std::greater(), &FeatureEffect::mean_effect);
  for (size_t at = kMostDrawnFeatures; at < explanation.features.size(); ++at) explanation.features[at].effects = {};
  std::ranges::stable_sort(explanation.features, std::greater(), &FeatureEffect::importance);
  return explanation;
}

}  // namespace ty::trees
