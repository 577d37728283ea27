#include "engine/service/internal/data_rows.h"

#include <fmt/chrono.h>

#include <map>

#include "engine/data/columns/categories.h"
#include "engine/data/dispatch.h"
#include "engine/data/text/numbers.h"
#include "engine/family/points.h"

namespace ty {
namespace {

using ColumnKind = SampleTable::Column::Kind;

std::string spelled_cell(const TableColumn& column, int64_t row) {
  constexpr int64_t kSecondsInADay = 86'400;
  if (column.missing(row)) return {};
  if (!column.codes.empty()) return std::string(column.spellings[column.codes[row]]);
  if (column.profile.type == kDateColumn) {
    const std::time_t seconds = std::llround(column.exact(row) * kSecondsInADay);
    return seconds % kSecondsInADay == 0 ? fmt::format("{:%Y-%m-%d}", fmt::gmtime(seconds))
                                         : fmt::format("{:%Y-%m-%d %H:%M:%S}", fmt::gmtime(seconds));
  }
  if (column.remainders.empty()) return spelling_of(column.numbers[row]);
  // Two floats hold fourteen digits.
  return column.profile.whole_numbers ? data::spelling_of_number(std::round(column.exact(row)))
                                      : fmt::format("{:.14g}", column.exact(row));
}

/// Only a profile of the catalog has the mean number of words, so the first values are looked at.
bool starts_with_prose(const TableColumn& column) {
  constexpr int64_t kLookedAt = 20;
  if (column.codes.empty() || column.spellings.size() == 0) return false;
  const auto count = std::min(column.spellings.size(), kLookedAt);
  const std::span text = column.spellings.text.first(column.spellings.offsets[count]);
  ColumnProfile profile = column.profile;
  profile.mean_bytes = static_cast<float>(text.size()) / static_cast<float>(count);
  profile.mean_words = 1 + static_cast<float>(std::ranges::count(text, ' ')) / static_cast<float>(count);
  return holds_prose(profile);
}

}  // namespace

bool holds_prose(const ColumnProfile& column) {
  return is_coded(column) && (column.mean_words >= 5 || column.mean_bytes >= 40);
}

SampleTable sample_table_of(std::shared_ptr<const Table> table) {
  SampleTable rows{.rows = table->rows};
  for (const TableColumn& column : table->columns) {
    const ColumnKind coded = starts_with_prose(column) ? ColumnKind::prose : ColumnKind::text;
    rows.columns.push_back({column.profile.name, Text::verbatim(column.profile.name),
                            column.profile.type == kNumberColumn ? ColumnKind::number : coded});
  }
  rows.cells = [table = std::move(table)](int64_t row) {
    std::vector<SampleCell> cells;
    cells.reserve(table->columns.size());
    for (const TableColumn& column : table->columns) cells.emplace_back(spelled_cell(column, row));
    return cells;
  };
  return rows;
}

SampleTable sample_table_of(const DatasetContents& contents, DataPart part) {
  if (const auto* table = std::get_if<std::shared_ptr<const Table>>(&contents)) {
    const auto chosen = part == DataPart::main   ? *table
                        : part == DataPart::test ? (*table)->test
                                                 : (*table)->validation;
    return chosen ? sample_table_of(chosen) : SampleTable();
  }
  const auto* all = std::get_if<std::shared_ptr<const Samples>>(&contents);
  if (all == nullptr) return {};
  Samples samples = **all;
  if (part != DataPart::main) samples.train = samples.validation;
  if (!samples.train) return {};
  return {.rows = samples.train->rows(),
          .cells = [](int64_t) { return std::vector<SampleCell>(); },
          .picture = pictures_of(samples)};
}

DatasetContents read_to_show(const Workspace& workspace, const RunSpec& spec, DataFile file, const Progress& progress) {
  const std::string kind = workspace.profile_of(spec.dataset).kind;
  if (kind == "images") file.options.set("label_column", "none");
  if (given_option(spec.dataset.options, "header") == "false" && !file.options.is_set("header"))
    file.options.set("header", "false");
  // The model has given the notices of this file already.
  std::vector<Text> notices;
  return workspace.model_context(spec).read(file, kind, notices, progress);
}

SampleTable::Column prediction_column(std::string key, ColumnKind kind) {
  static const std::map<std::string, Pattern> labels = {
      {"row", TY_TEXT("Row")},     {"name", TY_TEXT("Name")},   {"prediction", TY_TEXT("Prediction")},
      {"truth", TY_TEXT("Truth")}, {"error", TY_TEXT("Error")}, {"confidence", TY_TEXT("Confidence")}};
  const auto label = labels.find(key);
  return {std::move(key), label != labels.end() ? Text(label->second) : Text(), kind};
}

SampleTable beside_inputs(const SampleTable& predictions, const SampleTable& inputs, const std::string& left_out) {
  SampleTable both{.rows = predictions.rows, .picture = inputs.picture, .source = predictions.source};
  // For each column, its place among the predictions' columns followed by the inputs'.
  std::vector<size_t> places;
  const size_t predicted = predictions.columns.size();
  const auto add = [&](size_t place) {
    places.push_back(place);
    both.columns.push_back(place < predicted ? predictions.columns[place] : inputs.columns[place - predicted]);
  };
  const auto add_inputs = [&](bool prose) {
    for (size_t at = 0; at < inputs.columns.size(); ++at) {
      const SampleTable::Column& column = inputs.columns[at];
      const auto twin = std::ranges::find(predictions.columns, column.key, &SampleTable::Column::key);
      const bool has_twin = twin != predictions.columns.end();
      // An id is among the predictions under its own name, for which we have no label.
      if ((column.kind == ColumnKind::prose) != prose || column.key == left_out ||
          (has_twin && twin->label.empty() && twin->kind == ColumnKind::text))
        continue;
      add(predicted + at);
      if (has_twin) both.columns.back().key = "input_" + column.key;
    }
  };
  // A picture's caption is its prediction, and a sentence says more than the number of its row.
  if (!inputs.picture) add(0);
  add_inputs(true);
  if (places.size() > 1) both.columns[0].only_in_file = true;
  for (size_t at = 1; at < predicted; ++at) add(at);
  if (inputs.picture) add(0);
  add_inputs(false);
  both.cells = [places, first = predictions.cells, second = inputs.cells](int64_t row) {
    std::vector<SampleCell> all = first(row), cells;
    std::ranges::move(second(row), std::back_inserter(all));
    cells.reserve(places.size());
    for (const size_t place : places) cells.push_back(std::move(all[place]));
    return cells;
  };
  return both;
}

std::string setting_or_nothing(const RunSpec& spec, std::string_view key) {
  return std::ranges::count(spec.settings.fields(), key, &Field::key) > 0 ? spec.settings.get(key).value_or("") : "";
}

}  // namespace ty
