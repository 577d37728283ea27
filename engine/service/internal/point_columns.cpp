#include "engine/service/internal/point_columns.h"

#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/data/graphs/name_table.h"
#include "engine/family/points.h"

namespace ty {
namespace {

PointColumn column_of_rows(std::span<const TablePart> parts, const ColumnProfile& profile) {
  PointColumn made{
      .key = profile.name, .title = Text::verbatim(profile.name), .are_dates = profile.type == kDateColumn};
  data::NameTable spellings;
  for (const TablePart& part : parts) {
    const TableColumn* column = find_column(part.table, profile.name);
    if (column != nullptr && is_coded(column->profile) != is_coded(profile)) column = nullptr;
    require_memory(static_cast<double>(part.rows.size() * sizeof(double)));
    std::vector<uint32_t> code_of(column != nullptr ? column->spellings.size() : 0, PointColumn::kMissing);
    for (const uint32_t row : part.rows) {
      const bool is_missing = column == nullptr || row == PointColumn::kMissing || column->missing(row);
      if (!is_coded(profile)) {
        made.numbers.push_back(is_missing ? NAN : column->exact(row));
      } else if (is_missing) {
        made.codes.push_back(PointColumn::kMissing);
      } else {
        uint32_t& code = code_of[column->codes[row]];
        if (code == PointColumn::kMissing) code = spellings.intern(column->spellings[column->codes[row]]);
        made.codes.push_back(code);
      }
    }
  }
  for (int64_t code = 0; code < spellings.size(); ++code) made.spellings.add(spellings.names()[code]);
  return made;
}

uint32_t code_of_class(float label) { return std::isnan(label) ? PointColumn::kMissing : static_cast<uint32_t>(label); }

std::vector<PointColumn> columns_of_guesses(const OwnSamples& samples) {
  PointColumn error = PointColumn::of(PointColumn::Role::error);
  PointColumn prediction = PointColumn::of(PointColumn::Role::prediction);
  if (samples.classes.empty()) {
    for (int64_t sample = 0; sample < samples.size(); ++sample) {
      prediction.numbers.push_back(samples.guesses[sample].value);
      error.numbers.push_back(std::abs(samples.guesses[sample].value - samples.labels[sample]));
    }
    return {std::move(error), std::move(prediction)};
  }
  PointColumn confidence = PointColumn::of(PointColumn::Role::confidence);
  for (const std::string& name : samples.classes) prediction.spellings.add(name);
  // These are in the order of PointColumn::Outcome.
  for (const Pattern outcome :
       {TY_TEXT("wrong"), TY_TEXT("right"), TY_TEXT("wrong in training"), TY_TEXT("right in training")})
    error.spellings.add(outcome.source);
  for (int64_t sample = 0; sample < samples.size(); ++sample) {
    const SampleGuess& guess = samples.guesses[sample];
    prediction.codes.push_back(code_of_class(guess.value));
    confidence.numbers.push_back(guess.confidence);
    const bool is_right = guess.value == samples.labels[sample];
    const PointColumn::Outcome outcome =
        samples.splits[sample] == SampleSplit::training
            ? (is_right ? PointColumn::kRightInTraining : PointColumn::kWrongInTraining)
            : (is_right ? PointColumn::kRight : PointColumn::kWrong);
    error.codes.push_back(std::isnan(samples.labels[sample]) ? PointColumn::kMissing : outcome);
  }
  return {std::move(error), std::move(prediction), std::move(confidence)};
}

}  // namespace

std::vector<PointColumn> columns_of_rows(std::span<const TablePart> parts, std::span<const std::string> left_out,
                                         std::vector<Text>& notices) {
  constexpr size_t kMostColumns = 100;
  std::vector<PointColumn> columns;
  for (const TableColumn& column : parts[0].table.columns) {
    if (column.profile.role == Role::split || std::ranges::count(left_out, column.profile.name) > 0) continue;
    if (columns.size() == kMostColumns) {
      notices.emplace_back(TY_TEXT("The map has only the first {0} columns of the table."), kMostColumns);
      break;
    }
    columns.push_back(column_of_rows(parts, column.profile));
  }
  return columns;
}

std::vector<PointColumn> columns_of_samples(const OwnSamples& samples, std::vector<Text>& notices) {
  std::vector<PointColumn> columns;
  if (!samples.guesses.empty()) columns = columns_of_guesses(samples);
  if (samples.classes.empty() && !std::ranges::all_of(samples.labels, [](float label) { return std::isnan(label); }))
    columns.emplace_back(PointColumn::of(PointColumn::Role::label))
        .numbers.assign(samples.labels.begin(), samples.labels.end());
  PointColumn& splits = columns.emplace_back(PointColumn::of(PointColumn::Role::split));
  for (const SampleSplit split : {SampleSplit::training, SampleSplit::validation, SampleSplit::test})
    splits.spellings.add(name_of(split).pattern);
  for (int64_t sample = 0; sample < samples.size(); ++sample) {
    // A node without a label is in no split.
    const bool is_apart = !samples.degrees.empty() && std::isnan(samples.labels[sample]);
    splits.codes.push_back(is_apart ? PointColumn::kMissing : static_cast<uint32_t>(samples.splits[sample]));
  }
  if (!samples.parts.empty())
    std::ranges::move(columns_of_rows(samples.parts, samples.taken_columns, notices), std::back_inserter(columns));
  return columns;
}

Points points_of_samples(const std::shared_ptr<const OwnSamples>& samples) {
  struct Labels {
    std::vector<uint32_t> codes;
    OwnedNames names;
  };
  const auto labels = std::make_shared<Labels>();
  for (const std::string& name : samples->classes) labels->names.add(name);
  if (!samples->classes.empty())
    std::ranges::transform(samples->labels, std::back_inserter(labels->codes), code_of_class);
  Points points = points_of({.names = (samples->texts.view().size() > 0 ? samples->texts : samples->ids).view(),
                             .dim = samples->dim(),
                             .values = samples->vectors,
                             .labels = labels->codes,
                             .label_names = labels->names.view()},
                            samples);
  points.owners.push_back(labels);
  points.degrees = samples->degrees;
  if (samples->pictures) points.picture = pictures_of(*samples->pictures);
  points.notices = samples->notices;
  return points;
}

}  // namespace ty
