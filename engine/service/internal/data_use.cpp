#include "engine/service/internal/data_use.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "engine/data/columns/roles.h"
#include "engine/data/headings.h"
#include "engine/service/internal/convert.h"

namespace ty {
namespace {

using ColumnUse = api::DataUse::Column;

Text held_out_sentence(const SplitOutline& split) {
  // In the order of SplitOutline::Unit.
  constexpr std::array kAtRandom = {TY_TEXT("About {0} of {1} rows are held out at random."),
                                    TY_TEXT("About {0} of {1} pictures are held out at random."),
                                    TY_TEXT("About {0} of {1} labelled nodes are held out at random."),
                                    TY_TEXT("About {0} of {1} edges are held out at random."),
                                    TY_TEXT("About {0} of {1} triples are held out at random.")};
  if (split.unit == SplitOutline::Unit::items_of_each_user)
    return {TY_TEXT("{0}% of a user's items are held out, the latest if there are times."),
            std::lround(100 * split.holdout)};
  const int64_t count = std::llround(split.holdout * static_cast<double>(split.samples));
  if (!split.group.empty())
    return {TY_TEXT("About {0} of {1} rows are held out, as whole groups of \"{2}\"."), count, split.samples,
            split.group};
  if (!split.time.empty())
    return {TY_TEXT("About {0} of {1} rows are held out, the latest by \"{2}\"."), count, split.samples, split.time};
  return {kAtRandom.at(static_cast<size_t>(split.unit)), count, split.samples};
}

std::vector<Text> split_sentences(const SplitOutline& split) {
  std::vector<Text> sentences;
  if (split.holdout > 0) sentences.push_back(held_out_sentence(split));
  if (split.folds > 0)
    sentences.emplace_back(TY_TEXT("The training rows are cross-validated in {0} folds."), split.folds);
  if (!split.scored_file.empty()) {
    sentences.emplace_back(TY_TEXT("The run is scored on {0}."), split.scored_file.filename());
  } else if (split.has_own_split) {
    sentences.emplace_back(TY_TEXT("The run is scored on the data's own split, which it does not train on."));
  }
  if (sentences.empty())
    sentences.emplace_back(TY_TEXT("Nothing is held out, so the run will have no score on new data."));
  return sentences;
}

/// Returns none if the model lacks the setting, or the setting names a column that is not there.
std::vector<size_t> columns_in_setting(const Settings& settings, std::string_view key, Columns columns) {
  try {
    return find_columns(settings.get(key).value_or(""), columns);
  } catch (const InputError&) {
    return {};
  }
}

ColumnUse::Role reason_to_leave_out(const ColumnProfile& column, const DataUse& use, const Settings& settings) {
  const auto is_named_by = [&](std::string_view key) {
    return std::ranges::count(settings.fields(), key, &Field::key) > 0 && settings.get(key) == column.name;
  };
  if (use.split && column.name == use.split->group) return ColumnUse::GROUP;
  if (column.role == Role::split) return ColumnUse::SPLIT;
  if (column.role == Role::weight || is_named_by("weight")) return ColumnUse::WEIGHT;
  if (column.distinct + (column.missing > 0 ? 1 : 0) < 2) return ColumnUse::CONSTANT;
  if (column.role == Role::id || column.role == Role::index || is_named_by("id") ||
      data::names_role(column.name, Role::id) || data::names_role(column.name, Role::index))
    return ColumnUse::ID;
  return column.type == kTextColumn || column.role == Role::text ? ColumnUse::FREE_TEXT : ColumnUse::UNUSED;
}

void put_column_uses(const DataUse& use, const Settings& settings, Columns columns, api::DataUse& message) {
  const std::set<std::string> features(use.features.begin(), use.features.end());
  const std::vector<size_t> ignored = columns_in_setting(settings, "ignore", columns);
  for (size_t at = 0; at < columns.size(); ++at) {
    const std::string& name = columns[at].name;
    ColumnUse& entry = *message.mutable_columns(static_cast<int>(at));
    if (std::ranges::count(use.targets, name) > 0) {
      entry.set_role(ColumnUse::TARGET);
    } else if (std::ranges::count(use.texts, name) > 0) {
      entry.set_role(ColumnUse::FEATURE);
      entry.set_list(use.text_key);
    } else if (features.contains(name) || std::ranges::count(ignored, at) > 0) {
      entry.set_role(features.contains(name) ? ColumnUse::FEATURE : ColumnUse::IGNORED);
      entry.set_list("ignore");
    } else {
      entry.set_role(reason_to_leave_out(columns[at], use, settings));
      const bool may_be_text = use.takes_only_texts && entry.role() == ColumnUse::UNUSED && is_coded(columns[at]);
      if (entry.role() == ColumnUse::FREE_TEXT || may_be_text) entry.set_list(use.text_key);
    }
  }
  if (!use.takes_only_texts) {
    api::DataUse::List& list = *message.add_lists();
    list.set_key("ignore");
    for (const size_t at : ignored) list.add_columns(static_cast<int>(at));
  }
  if (use.text_key.empty()) return;
  api::DataUse::List& list = *message.add_lists();
  list.set_key(use.text_key);
  list.set_includes(true);
  for (const std::string& name : use.texts)
    list.add_columns(static_cast<int>(std::ranges::find(columns, name, &ColumnProfile::name) - columns.begin()));
}

}  // namespace

api::DataUse describe_data_use(const Guide& guide, const RunSpec& spec, const DatasetProfile& data) {
  api::DataUse message;
  std::vector<std::string> names(data.columns.size());
  std::ranges::transform(data.columns, names.begin(), &ColumnProfile::name);
  const data::Headings headings{.names = names, .width = names.size()};
  for (size_t at = 0; at < names.size(); ++at) message.add_columns()->set_spelling(headings.option_for(at));
  try {
    const DataUse use = guide.data_use(spec, data);
    put_column_uses(use, spec.settings, data.columns, message);
    if (use.split) put(split_sentences(*use.split), message.mutable_split());
  } catch (const InputError&) {
    message.set_unsettled(true);
    for (const size_t at : columns_in_setting(spec.settings, "label", data.columns))
      message.mutable_columns(static_cast<int>(at))->set_role(ColumnUse::TARGET);
  }
  return message;
}

}  // namespace ty
