#include "engine/models/network/split.h"

#include <algorithm>

#include "engine/data/columns/giveaways.h"
#include "engine/family/tables/encoding.h"
#include "engine/family/tables/task.h"
#include "engine/family/trained_samples.h"
#include "engine/models/network/sampler.h"

namespace ty::network {
namespace {

constexpr uint32_t kSplitPurpose = 0x484F4C44;

}  // namespace

TableSplit split_samples(const Recipe& recipe) {
  TableSplit split{.train = all_rows(recipe.data.train_rows)};
  if (recipe.held_out == 0) return split;
  shuffle(split.train, RandomStream(recipe.seed, kSplitPurpose, 0));
  split.held_out.assign(split.train.end() - recipe.held_out, split.train.end());
  split.train.resize(recipe.train_rows());
  std::ranges::sort(split.train);
  std::ranges::sort(split.held_out);
  return split;
}

TableSplit split_for_training(const Recipe& recipe, const Samples& samples) {
  TableSplit split = split_samples(recipe);
  if (recipe.held_out == 0) split.held_out = all_rows(recipe.validation_rows());
  if (split.held_out.empty() || !recipe.settings.keep_copies_together()) return split;
  ScoredRows validating{std::move(split.held_out)};
  std::vector<Text> left_to_the_score;
  leave_out_trained(*samples.train, split.train, recipe.held_out > 0 ? *samples.train : *samples.validation, validating,
                    left_to_the_score);
  split.held_out = std::move(validating.rows);
  return split;
}

TableSplit split_for_training(const Recipe& recipe, const Tensor& encoding, const Table& table) {
  const LabelledRows own(encoding, table);
  TableSplit split = own.split(recipe);
  const bool has_own_split = recipe.own_validation_rows() > 0;
  const Table& other = has_own_split ? *scored_split(table, parse_encoding(encoding).labels(0).name()) : table;
  const std::optional<LabelledRows> apart =
      has_own_split ? std::optional<LabelledRows>(std::in_place, encoding, other) : std::nullopt;
  ScoredRows validating{apart ? apart->rows() : split.held_out};
  std::vector<Text> left_to_the_score;
  if (!validating.rows.empty() && recipe.settings.keep_copies_together())
    leave_out_trained(table, split.train, other, validating, left_to_the_score);
  return {.train = own.to_samples(std::move(split.train)),
          .held_out = (apart ? *apart : own).to_samples(std::move(validating.rows)),
          .folds = split.folds,
          .notices = split.notices};
}

LabelledRows::LabelledRows(const Tensor& encoding, const Table& table)
    : table_(table), labels_(first_labels(encoding, table)) {
  for (uint32_t row = 0; row < labels_.size(); ++row) {
    if (!std::isnan(labels_[row])) rows_.push_back(row);
  }
}

RowList LabelledRows::to_rows(RowList samples) const {
  for (uint32_t& sample : samples) sample = rows_[sample];
  return samples;
}

RowList LabelledRows::to_samples(RowList rows) const {
  if (rows_.size() == labels_.size()) return rows;
  for (uint32_t& row : rows) row = static_cast<uint32_t>(std::ranges::lower_bound(rows_, row) - rows_.begin());
  return rows;
}

TableSplit LabelledRows::split(const Recipe& recipe) const {
  const NetSettings& settings = recipe.settings;
  const bool classes = recipe.data.targets == TargetKind::one_class;
  TableSplit split;
  if (recipe.held_out > 0 && settings.stratify()) {
    split = split_table(table_, labels_, classes,
                        {.holdout = settings.holdout(),
                         .folds = settings.folds(),
                         .seed = recipe.seed,
                         .group = settings.split_by_group(),
                         .time = settings.split_by_time(),
                         .keeps_copies_together = settings.keep_copies_together(),
                         .labels = items_of(settings.label())});
  }
  if (split.held_out.empty()) {
    const TableSplit drawn = split_samples(recipe);
    split = {.train = to_rows(drawn.train), .held_out = to_rows(drawn.held_out)};
  }
  std::vector<ColumnProfile> columns;
  columns.reserve(table_.columns.size());
  for (const TableColumn& column : table_.columns) columns.push_back(column.profile);
  std::vector<size_t> inputs;
  for (const InputColumn& input :
       choose_columns(table_task_of(settings), columns, table_.rows, table_.numbered_rows).inputs)
    inputs.push_back(input.index);
  if (!table_.sparse)
    note_giveaways(table_, inputs, labels_, recipe.data.targets != TargetKind::numbers, split.train, split.notices);
  return split;
}

}  // namespace ty::network
