#include "engine/models/trees/model.h"

#include <numeric>

#include "engine/data/columns/row_names.h"
#include "engine/export/row_writer.h"
#include "engine/models/trees/explain.h"
#include "engine/models/trees/exports.h"
#include "engine/models/trees/fold_trees.h"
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

/// Returns nothing for rows with weights, whose baseline is then the weighted mean of those that are scored.
std::optional<double> unweighted_mean(const Targets& targets, const RowList& rows) {
  return targets.weights.empty() ? mean_label(targets.labels, rows) : std::nullopt;
}

}  // namespace

TreeModel::TreeModel(RunSpec spec, State state, ModelContext context)
    : spec_(std::move(spec)), state_(std::move(state)), context_(std::move(context)), layout_(stored_layout(state_)) {}

Booster TreeModel::open_booster(const char* tensor) const {
  const Bytes trees = find_tensor(state_, tensor).bytes;
  if (trees.empty()) throw InputError(TY_TEXT("This run has no trees yet. Train it first."));
  Booster booster;
  booster.load(trees);
  const uint64_t best = find_tensor(state_, kBestRoundTensor).values<uint64_t>()[0];
  if (settings().patience() > 0 && best > 0) booster.keep_first(static_cast<int>(best));
  return booster;
}

Evaluation TreeModel::score(const char* tensor, const Table& table, const Targets& targets, const ScoredRows& scored,
                            std::span<const uint32_t> groups, const Progress& progress) const {
  Evaluation result;
  const RowList& rows = scored.rows;
  const Features features(layout_, table, stored_embedding(state_), result.notices);
  const Booster booster = open_booster(tensor);
  result.explanation = explain(booster, find_tensor(state_, tensor).bytes.size(), layout_, features,
                               rows.empty() ? labelled_rows(targets) : rows);
  if (const uint64_t best = find_tensor(state_, kBestRoundTensor).values<uint64_t>()[0];
      settings().patience() > 0 && best > 0) {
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
  Evaluator evaluator(settings(), layout_, targets, rows.size(), groups);
  predict_rows(booster, layout_, features, rows, progress,
               [&](uint32_t row, std::span<const float> output) { evaluator.add(row, output); });
  evaluator.finish(RowNames(table, layout_.id()), scored, result);
  result.samples.part_rows = table.rows;
  return result;
}

Evaluation TreeModel::score_table(const char* tensor, const Table& table, ScoredSplit split, const Table* own,
                                  const RowList& trained, std::optional<double> trained_mean,
                                  const Progress& progress) const {
  std::vector<Text> notices;
  const Targets targets = read_targets(layout_, table, notices);
  ScoredRows scored{labelled_rows(targets), split, trained_mean};
  if (own != nullptr) leave_out_trained(*own, trained, table, scored, notices);
  const TableColumn* group =
      settings().split_by_group().empty() ? nullptr : find_column(table, settings().split_by_group());
  return with_notices(
      notices, score(tensor, table, targets, scored, group != nullptr ? groups_of(*group) : RowList(), progress));
}

Evaluation TreeModel::evaluate_own(const Progress& progress) const {
  std::vector<Text> notices;
  const DataFile file = validation_file(spec_, context_);
  const Table own = *std::get<std::shared_ptr<const Table>>(context_.own_data(progress));
  const Targets targets = read_targets(layout_, own, notices);
  const TableSplit split = split_rows(settings(), own, targets, spec_.seed);
  const std::optional<double> mean = unweighted_mean(targets, split.train);
  const auto score_other = [&](const Table& table, ScoredSplit name) {
    Evaluation found = score_table(kTreesTensor, table, name, &own, split.train, mean, progress);
    if (&table == own.test.get()) found.samples.part = DataPart::test;
    if (&table == own.validation.get()) found.samples.part = DataPart::validation;
    return found;
  };
  const auto score_file = [&](ScoredSplit name) {
    Evaluation found = score_other(read_like_trained(layout_, spec_, context_, file, notices, progress), name);
    found.samples.file = file;
    return found;
  };
  const bool holds_out = settings().holdout() > 0;

  std::optional<Evaluation> tested;
  if (holds_out && !file.path.empty()) {
    tested = score_file(ScoredSplit::test);
  } else if (const Table* test = if_labelled(own.test, settings().label())) {
    tested = score_other(*test, ScoredSplit::test);
  }
  Evaluation validated;
  if (!holds_out && !file.path.empty()) {
    validated = score_file(ScoredSplit::validation);
  } else if (const Table* validation = if_labelled(own.validation, settings().label());
             validation != nullptr && !holds_out) {
    validated = score_other(*validation, ScoredSplit::validation);
  } else if (holds_out || !tested) {
    ScoredRows scored{split.held_out, ScoredSplit::holdout, mean};
    if (!scored.rows.empty()) leave_out_trained(own, split.train, own, scored, notices);
    validated = score(kTreesTensor, own, targets, scored, split.groups, progress);
  }
  return with_notices(notices, tested ? with_validation(std::move(*tested), validated) : validated);
}

Evaluation TreeModel::evaluate(const DataFile& data, const Settings& /*options*/, const Progress& progress) const {
  if (data.path.empty()) return evaluate_own(progress);
  std::vector<Text> notices, about_own;
  const Table table = read_like_trained(layout_, spec_, context_, data, notices, progress);
  const std::optional<DatasetContents> contents = data_to_compare(context_, notices, progress);
  const Table* own = contents ? std::get<std::shared_ptr<const Table>>(*contents).get() : nullptr;
  RowList trained;
  std::optional<double> mean;
  if (own != nullptr) {
    const Targets targets = read_targets(layout_, *own, about_own);
    trained = is_refitted() ? labelled_rows(targets) : split_rows(settings(), *own, targets, spec_.seed).train;
    mean = unweighted_mean(targets, trained);
  }
  return with_notices(notices, score_table(final_trees(), table, ScoredSplit::file, own, trained, mean, progress));
}

ExportResult TreeModel::predict(const DataFile& data, const fs::path& to, const ExportOptions& options,
                                const Progress& progress) const {
  std::vector<Text> notices;
  const Booster booster = open_booster(final_trees());
  const Table table = read_like_trained(layout_, spec_, context_, data, notices, progress);
  const Features features(layout_, table, stored_embedding(state_), notices);
  const RowNames names(table, layout_.id());
  const auto& classes = layout_.label().categories();
  // A person reads a CSV, and a program reads Parquet.
  const bool lists_all = classes.size() <= kMostProbabilityColumns || lower_case(to.extension().string()) == ".parquet";
  const int listed_classes = lists_all ? classes.size() : 0;
  RowWriter csv(to, options);
  csv.text(names.heading());
  csv.text("prediction");
  if (!classes.empty()) csv.text("confidence");
  for (int at = 0; at < listed_classes; ++at) csv.text("probability_" + classes[at]);
  const std::vector<FeatureGroup> explained = options.with_shap ? feature_groups(layout_) : std::vector<FeatureGroup>();
  for (const FeatureGroup& group : explained) csv.text("shap_" + group.name);
  if (options.with_shap) csv.text("shap_base");
  csv.end_row();
  RowList rows(table.rows);
  std::iota(rows.begin(), rows.end(), 0);
  const size_t batch_rows = std::max<size_t>(
      kBatchFloats / 4 / ((features.width() + 1) * (options.with_shap ? std::max(classes.size(), 1) : 1)), 1);
  for (size_t first = 0; first < rows.size(); first += batch_rows) {
    progress.report(TY_TEXT("Predicting"), static_cast<double>(first) / static_cast<double>(rows.size()));
    const std::span batch = std::span(rows).subspan(first, std::min(batch_rows, rows.size() - first));
    const std::vector<float> shap =
        options.with_shap ? shap_values(booster, layout_, features, batch) : std::vector<float>();
    predict_rows(booster, layout_, features, batch, {progress.stop}, [&](uint32_t row, std::span<const float> output) {
      const auto best = std::ranges::max_element(output);
      csv.text(names(row));
      if (!classes.empty()) csv.text(classes[static_cast<int>(best - output.begin())]);
      csv.number(*best);
      for (const float probability : output.first(listed_classes)) csv.number(probability);
      const size_t width = shap.size() / batch.size();
      for (const float value : std::span(shap).subspan((row - first) * width, width)) csv.number(value);
      csv.end_row();
    });
  }
  return csv.finish() += {{}, notices};
}

OwnSamples TreeModel::samples_to_check(const Progress& progress) const {
  OwnSamples own{.taken_columns = {layout_.label().name()}};
  own.classes.assign(layout_.label().categories().begin(), layout_.label().categories().end());
  const Table table = *std::get<std::shared_ptr<const Table>>(context_.own_data(progress));
  std::vector<Text> left_to_the_score;
  const Targets targets = read_targets(layout_, table, left_to_the_score);
  TableSplit split = split_rows(settings(), table, targets, spec_.seed);
  std::ranges::sort(split.held_out);
  // A rank or a quantile is no guess at the label itself.
  const bool guesses = targets.groups.empty() && settings().objective() != TreeSettings::QUANTILE;
  const uint64_t best = settings().patience() > 0 ? find_tensor(state_, kBestRoundTensor).values<uint64_t>()[0] : 0;
  const FoldTrees folds(spec_, layout_, Features(layout_, table, stored_embedding(state_), left_to_the_score), targets,
                        split.groups,
                        !guesses   ? 0
                        : best > 0 ? static_cast<int>(best)
                                   : static_cast<int>(settings().epochs()),
                        progress);

  const auto add = [&](const Table* part, std::string_view prefix, SampleSplit usual) {
    if (part == nullptr) return;
    const bool is_own = part == &table;
    Targets read = read_targets(layout_, *part, left_to_the_score);
    RowList rows = labelled_rows(read);
    std::ranges::sort(rows);
    if (!guesses) std::ranges::fill(read.labels, NAN);
    const int64_t first = own.size();
    own.add({*part, rows}, layout_.id(), prefix, read.labels, [&](uint32_t row) {
      return is_own && std::ranges::binary_search(split.held_out, row) ? SampleSplit::validation : usual;
    });
    const Features features(layout_, *part, stored_embedding(state_), own.notices);
    folds.for_each(rows, is_own ? split.groups : RowList(), [&](const Booster& booster, const RowList& unseen) {
      predict_rows(booster, layout_, features, unseen, {progress.stop},
                   [&](uint32_t row, std::span<const float> output) {
                     own.set_guess(first + (std::ranges::lower_bound(rows, row) - rows.begin()), output);
                   });
    });
  };
  add(&table, "", SampleSplit::training);
  if (const DataFile file = validation_file(spec_, context_); !file.path.empty()) {
    const Table given = read_like_trained(layout_, spec_, context_, file, own.notices, progress);
    add(&given, "validation/", settings().holdout() > 0 ? SampleSplit::test : SampleSplit::validation);
  } else {
    add(if_labelled(table.validation, settings().label()), "validation/", SampleSplit::validation);
  }
  add(if_labelled(table.test, settings().label()), "test/", SampleSplit::test);
  return own;
}

ExportResult TreeModel::export_to(const fs::path& file, const ExportOptions& /*options*/,
                                  const Progress& /*progress*/) const {
  return export_trees(open_booster(final_trees()), layout_, file);
}

}  // namespace ty::trees
