#include "engine/models/trees/model.h"

#include <numeric>

#include "engine/data/columns/shared_rows.h"
#include "engine/data/text/numbers.h"
#include "engine/export/row_writer.h"
#include "engine/models/trees/explain.h"
#include "engine/models/trees/exports.h"
#include "engine/models/trees/scoring.h"

namespace ty::trees {
namespace {

constexpr int kMostProbabilityColumns = 20;

/// Gives `take` each row with its prediction: a number, or the probability of every class.
template <class Take>
void predict_rows(const Booster& booster, const Layout& layout, const Features& features,
                  std::span<const uint32_t> rows, const Progress& progress, const Take& take) {
  const size_t classes = layout.label().categories_size();
  const size_t most = std::max<size_t>(kBatchFloats / 4 / (features.width() + classes), 1);
  std::vector<float> values;
  for (size_t first = 0; first < rows.size(); first += most) {
    progress.report(TY_TEXT("Predicting"), static_cast<double>(first) / static_cast<double>(rows.size()));
    const std::span<const uint32_t> batch = rows.subspan(first, std::min(most, rows.size() - first));
    features.fill(batch, values);
    const std::span<const float> outputs = booster.predict(values, features.width());
    const size_t width = outputs.size() / batch.size();
    for (size_t at = 0; at < batch.size(); ++at) {
      const std::array both = {1 - outputs[at], outputs[at]};
      take(batch[at], width < classes ? std::span<const float>(both) : outputs.subspan(at * width, width));
    }
  }
}

/// A row's id if the table has those, else its number.
class RowNames {
 public:
  RowNames(const Layout& layout, const Table& table)
      : ids_(layout.has_id() ? find_column(table, layout.id()) : nullptr) {}

  std::string heading() const { return ids_ != nullptr ? ids_->profile.name : "row"; }
  std::string operator()(uint32_t row) const {
    if (ids_ == nullptr) return std::to_string(row + int64_t{1});
    if (ids_->missing(row)) return {};
    return ids_->codes.empty() ? (ids_->remainders.empty() ? spelling_of(ids_->numbers[row])
                                                           : data::spelling_of_number(std::round(ids_->exact(row))))
                               : std::string(ids_->spellings[ids_->codes[row]]);
  }

 private:
  const TableColumn* ids_;
};

}  // namespace

TreeModel::TreeModel(RunSpec spec, State state, ModelContext context)
    : spec_(std::move(spec)), state_(std::move(state)), context_(std::move(context)), layout_(stored_layout(state_)) {}

Booster TreeModel::open_booster() const {
  const Bytes trees = find_tensor(state_, kTreesTensor).bytes;
  if (trees.empty()) throw InputError(TY_TEXT("This run has no trees yet. Train it first."));
  Booster booster;
  booster.load(trees);
  const uint64_t best = find_tensor(state_, kBestRoundTensor).values<uint64_t>()[0];
  if (settings().patience() > 0 && best > 0) booster.keep_first(static_cast<int>(best));
  return booster;
}

Evaluation TreeModel::evaluate(const DataFile& data, const Settings& /*options*/, const Progress& progress) const {
  Evaluation result;
  const DataFile file = data.path.empty() ? validation_file(spec_, context_) : data;
  const Table whole = file.path.empty() ? *std::get<std::shared_ptr<const Table>>(context_.own_data(progress))
                                        : read_like_trained(layout_, spec_, context_, file, result.notices, progress);
  const Table* own =
      file.path.empty() && takes_own_split(settings()) ? scored_split(whole, settings().label()) : nullptr;
  if (data.path.empty() && !file.path.empty())
    note_shared_rows(*std::get<std::shared_ptr<const Table>>(context_.own_data(progress)), whole, result.notices);
  const Table& table = own != nullptr ? *own : whole;
  const Targets targets = read_targets(layout_, table, result.notices);
  const Features features(layout_, table, stored_embedding(state_), result.notices);
  const RowList rows = file.path.empty() && own == nullptr ? split_rows(settings(), targets, spec_.seed).held_out
                                                           : labelled_rows(targets);
  const Booster booster = open_booster();
  const size_t model_bytes = find_tensor(state_, kTreesTensor).bytes.size();
  result.explanation = explain(booster, model_bytes, layout_, features, rows.empty() ? labelled_rows(targets) : rows);
  if (const uint64_t best = find_tensor(state_, kBestRoundTensor).values<uint64_t>()[0]; settings().patience() > 0) {
    result.metrics["best_round"] = static_cast<double>(best);
    const std::span<const float> scores = find_tensor(state_, kBestScoresTensor).values<float>();
    for (size_t at = 0; at < scores.size(); ++at) {
      if (scores[at] >= 0) result.metrics[kBestScoreNames.at(at)] = scores[at];
    }
  }
  if (rows.empty()) {
    if (settings().folds() == 0)
      result.notices.emplace_back(
          TY_TEXT("This run has no validation rows. Evaluate it on another table, or train with holdout above 0."));
    return result;
  }
  Evaluator evaluator(layout_, targets, rows.size());
  predict_rows(booster, layout_, features, rows, progress,
               [&](uint32_t row, std::span<const float> output) { evaluator.add(row, output); });
  evaluator.finish(RowNames(layout_, table), result);
  return result;
}

ExportResult TreeModel::predict(const DataFile& data, const fs::path& to, const ExportOptions& options,
                                const Progress& progress) const {
  std::vector<Text> notices;
  const Booster booster = open_booster();
  const Table table = read_like_trained(layout_, spec_, context_, data, notices, progress);
  const Features features(layout_, table, stored_embedding(state_), notices);
  const RowNames names(layout_, table);
  const auto& classes = layout_.label().categories();
  const int listed_classes = classes.size() <= kMostProbabilityColumns ? classes.size() : 0;
  RowWriter csv(to, options);
  csv.text(names.heading());
  csv.text("prediction");
  if (!classes.empty()) csv.text("confidence");
  for (int at = 0; at < listed_classes; ++at) csv.text("probability_" + classes[at]);
  csv.end_row();
  RowList rows(table.rows);
  std::iota(rows.begin(), rows.end(), 0);
  predict_rows(booster, layout_, features, rows, progress, [&](uint32_t row, std::span<const float> output) {
    const auto best = std::ranges::max_element(output);
    csv.text(names(row));
    if (!classes.empty()) csv.text(classes[static_cast<int>(best - output.begin())]);
    csv.number(*best);
    for (const float probability : output.first(listed_classes)) csv.number(probability);
    csv.end_row();
  });
  return csv.finish() += {{}, notices};
}

ExportResult TreeModel::export_to(const fs::path& file, const ExportOptions& /*options*/,
                                  const Progress& /*progress*/) const {
  return export_trees(open_booster(), layout_, file);
}

}  // namespace ty::trees
