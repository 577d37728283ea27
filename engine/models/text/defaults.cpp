#include "engine/models/text/defaults.h"

#include <algorithm>
#include <cmath>

#include "engine/data/columns/split_choice.h"
#include "engine/data/sizes.h"
#include "engine/data/tables/beir.h"
#include "engine/models/text/base_model.h"
#include "engine/models/text/recipe.h"

namespace ty::text {
namespace {

/// Returns the column whose values are scored: the label, or the queries. The columns must be resolved.
const ColumnProfile& scored_column(const DatasetProfile& table, const TextSettings& settings) {
  const bool searches = settings.task() == TextSettings::PAIRS;
  return table.columns[find_columns(searches ? settings.text() : settings.label(), table.columns).front()];
}

double usual_text_holdout(const DatasetProfile& table, const TextSettings& settings) {
  // Each query that is held out searches all documents, at every validation.
  constexpr double kMostQueries = 5000;
  const ColumnProfile& scored = scored_column(table, settings);
  if (settings.task() != TextSettings::PAIRS) return usual_holdout(table.sizes<TableSizes>().rows - scored.missing);
  return std::min(usual_holdout(scored.distinct),
                  kMostQueries / static_cast<double>(std::max<int64_t>(scored.distinct, 1)));
}

void resolve_split(const DatasetProfile& table, TextSettings& settings) {
  // Below this share, the rows held out are not worth another epoch.
  constexpr double kLeastShareToRefit = 0.05;
  const Columns columns = table.columns;
  const bool searches = settings.task() == TextSettings::PAIRS;
  std::vector<size_t> taken = find_columns(settings.text(), columns);
  std::ranges::copy(find_columns(settings.label(), columns), std::back_inserter(taken));
  if (!settings.has_holdout())
    settings.set_holdout(scored_column(table, settings).scored_rows > 0 ? 0 : usual_text_holdout(table, settings));
  const auto given = [&](bool is_set, const std::string& name) {
    return is_set || searches || settings.holdout() == 0 ? std::optional(name) : std::nullopt;
  };
  const SplitColumns split =
      choose_split_columns(table, taken, given(settings.has_split_by_group(), settings.split_by_group()),
                           given(settings.has_split_by_time(), settings.split_by_time()));
  settings.set_split_by_group(split.group);
  settings.set_split_by_time(split.time);
  settings.set_refit(settings.holdout() > 0 &&
                     (settings.has_refit() ? settings.refit() : settings.holdout() >= kLeastShareToRefit));
}

void resolve_schedule(const DatasetProfile& table, TextSettings& settings) {
  const bool head = has_head(settings.task());
  const double rows = expected_samples(table, settings);
  if (!settings.has_batch_size()) {
    const int for_head = rows < 1000 ? 16 : rows < 4000 ? 32 : 64;
    settings.set_batch_size(rows > 100'000 ? 128 : head ? for_head : rows < 500 ? 16 : 32);
  }
  if (!settings.has_epochs()) {
    const double usual = rows > 500'000 ? 1 : rows > 50'000 ? 2 : head ? 5 : 4;
    // A new head needs some hundreds of steps, however few the rows are.
    const double fewest = head ? std::min(std::ceil(200 * settings.batch_size() / rows), 20.0) : 0;
    settings.set_epochs(std::max(usual, fewest));
  }
  if (!settings.has_learning_rate()) {
    // Under Adam, the rate that a transformer bears falls with its width.
    const int64_t width = architecture_of(settings).width;
    const double narrow = head ? 1e-4 : 5e-5;
    settings.set_learning_rate(width <= 512 ? narrow : width <= 768 ? narrow / 2 : narrow / 5);
  }
}

void resolve_head(TextSettings& settings) {
  const bool classes = settings.task() == TextSettings::CLASSES;
  // Logits must grow far from zero, and a slow head makes the encoder bend its vectors to get them there.
  if (!settings.has_head_rate()) settings.set_head_rate(classes ? 40 : 10);
  if (!settings.has_label_smoothing()) settings.set_label_smoothing(classes ? 0.05 : 0);
}

void check_loss(const TextSettings& settings) {
  if (settings.label_smoothing() > 0 && settings.task() != TextSettings::CLASSES)
    throw InputError(TY_TEXT("Only the task classes has labels to smooth. Leave out label_smoothing."));
  if (settings.mined_negatives() > 0 && settings.task() != TextSettings::PAIRS)
    throw InputError(TY_TEXT("Only the task pairs has negatives. Leave out mined_negatives."));
  if (!settings.document_prompt().empty() && settings.task() != TextSettings::PAIRS)
    throw InputError(TY_TEXT("Only the task pairs has documents. Leave out document_prompt."));
  if (!matryoshka_of(settings).empty() && has_head(settings.task()))
    throw InputError(TY_TEXT("Only the vectors of pairs can be cut short. Leave out matryoshka."));
  if (settings.batch_size() < 2 && !has_head(settings.task()))
    throw InputError(TY_TEXT("Pairs learn from the others of their batch. Set batch_size to 2 or more."));
  if (settings.most_tokens() > 0 && settings.most_tokens() < settings.max_length()) {
    throw InputError(
        TY_TEXT("A text may have {0} tokens, which is more than most_tokens. Raise that, or lower max_length."),
        settings.max_length());
  }
}

}  // namespace

void resolve_settings(const DatasetProfile& table, TextSettings& settings) {
  constexpr int64_t kMostRows = int64_t{1} << 28;
  if (const int64_t rows = table.sizes<TableSizes>().rows; rows > kMostRows)
    throw InputError(TY_TEXT("This table has {0} rows, and a text model takes {1}. Take a part of it."), rows,
                     kMostRows);
  resolve_columns(table, settings);
  resolve_base(settings);
  resolve_split(table, settings);
  resolve_schedule(table, settings);
  resolve_head(settings);
  check_loss(settings);
}

DataUse text_data_use(const DatasetProfile& table, TextSettings settings) {
  resolve_columns(table, settings);
  resolve_split(table, settings);
  const ColumnProfile& scored = scored_column(table, settings);
  return {
      .targets = column_names(table, find_columns(settings.label(), table.columns)),
      .texts = column_names(table, find_columns(settings.text(), table.columns)),
      .text_key = "text",
      .takes_only_texts = true,
      .split = SplitOutline{.samples = table.sizes<TableSizes>().rows - scored.missing,
                            .holdout = settings.holdout(),
                            .has_own_split = scored.scored_rows > 0,
                            .group = settings.task() == TextSettings::PAIRS ? scored.name : settings.split_by_group(),
                            .time = settings.split_by_time()}};
}

std::vector<GoalOffer> text_goals(const DatasetProfile& table) {
  const std::vector<size_t> texts = text_columns(table.columns);
  if (table.kind != TableSizes::kKind || texts.empty()) return {};
  const auto sizes = table.sizes<TableSizes>();
  int others = 0;
  for (size_t index = sizes.numbered_rows ? 1 : 0; index < table.columns.size(); ++index) {
    const ColumnProfile& column = table.columns[index];
    const bool counts_rows = column.whole_numbers && column.distinct >= std::min(sizes.rows, kMostDistinctCounted);
    const bool marks_rows = column.role != Role::none && column.role != Role::label;
    if (std::ranges::count(texts, index) == 0 && !counts_rows && !marks_rows && !identifies_rows(column, sizes.rows))
      ++others;
  }
  // Beside a label, further columns are features that a text model would not see.
  const Suitability fit = others <= 1 || table.format == data::kBeirFormat ? Suitability::best : Suitability::possible;
  // Names and places beside other features are not what such a table is about.
  constexpr float kFewestWords = 5;
  const auto is_short = [&](size_t index) { return table.columns[index].mean_words < kFewestWords; };
  if (fit != Suitability::best && std::ranges::all_of(texts, is_short)) return {};
  if (texts.size() == 1) return {{Goal::sort_texts, "text", fit}};
  try {
    TextSettings guessed;
    resolve_columns(table, guessed);
    return {{Goal::match_texts, "text", fit}};
  } catch (const InputError&) {
    // The columns have several readings, which the form then asks about.
    return {{others == 0 ? Goal::match_texts : Goal::sort_texts, "text", fit}};
  }
}

void hold_out_for_choosing(const DatasetProfile& table, TextSettings& settings) {
  const auto sizes = table.sizes<TableSizes>();
  if (settings.has_holdout() || !sizes.test_rows || sizes.validation_rows) return;
  TextSettings chosen = settings;
  resolve_columns(table, chosen);
  settings.set_holdout(usual_text_holdout(table, chosen));
}

}  // namespace ty::text
