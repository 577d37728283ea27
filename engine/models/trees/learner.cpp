#include "engine/models/trees/learner.h"

#include <fmt/format.h>
#include <malloc.h>

#include <array>
#include <cmath>
#include <mutex>

#include "engine/core/parallel.h"
#include "engine/core/random.h"

namespace ty::trees {
namespace {

constexpr uint32_t kRoundDraw = 0x7275;

struct ObjectiveNames {
  const char* objective;
  const char* loss;
  const char* error;
};

/// In the order of TreeSettings::Objective.
constexpr std::array<ObjectiveNames, 6> kXgboostNames = {{{"reg:squarederror", "rmse", nullptr},
                                                          {"binary:logistic", "logloss", "error"},
                                                          {"multi:softprob", "mlogloss", "merror"},
                                                          {"rank:ndcg", "ndcg@10", nullptr},
                                                          {"count:poisson", "poisson-nloglik", nullptr},
                                                          {"reg:quantileerror", "quantile", nullptr}}};

void fill_batch(const RowSource& source, std::span<const uint32_t> rows, RowBatch& batch) {
  const Targets& targets = source.targets;
  source.features.fill(rows, batch.values);
  batch.labels.clear();
  batch.weights.clear();
  batch.group_sizes.clear();
  const bool grouped = !targets.groups.empty();
  const bool is_weighted = !targets.weights.empty() || source.weight_scale != 1;
  for (size_t at = 0; at < rows.size(); ++at) {
    batch.labels.push_back(targets.labels[rows[at]]);
    const bool begins = !grouped || at == 0 || targets.groups[rows[at]] != targets.groups[rows[at - 1]];
    if (begins && is_weighted) batch.weights.push_back(source.weight_scale * targets.weight(rows[at]));
    if (grouped && begins) batch.group_sizes.push_back(0);
    if (grouped) ++batch.group_sizes.back();
  }
}

/// XGBoost takes no split that gains less than 1e-6, and so learns nothing from small labels. Multiplying all weights,
/// and the settings that are measured in them, raises the gains and changes no leaf's value.
float weight_scale_for(const TreeSettings& settings, const RowSource& train) {
  constexpr double kLeastPlainVariance = 1.0 / 256;
  if (settings.objective() != TreeSettings::REGRESSION || train.rows.empty()) return 1;
  const auto count = static_cast<double>(train.rows.size());
  double mean = 0;
  double variance = 0;
  for (const uint32_t row : train.rows) mean += train.targets.labels[row] / count;
  for (const uint32_t row : train.rows) variance += std::pow(train.targets.labels[row] - mean, 2) / count;
  if (variance == 0 || variance >= kLeastPlainVariance) return 1;
  // A power of two multiplies exactly.
  return std::ldexp(1.0F, std::min(-std::ilogb(variance), 80));
}

RowSource own_share(RowSource source, const Communicator* ranks, bool for_training) {
  if (ranks == nullptr) return source;
  const auto shares = cut_rows(source.rows, source.targets, ranks->size());
  if (std::ssize(shares) == ranks->size())
    return {source.features, source.targets, shares[ranks->rank()], source.weight_scale};
  // If every rank validates on all rows, their mean is the same.
  if (!for_training) return source;
  throw InputError(TY_TEXT("This table has too few rows or groups to share among {0} ranks. Pick fewer devices."),
                   ranks->size());
}

/// Builds a quantised matrix of the rows. `first_values` overwrite the values of the first rows.
std::unique_ptr<Matrix> quantise(const MatrixSpec& spec, const TrainerContext& context, const RowSource& source,
                                 const Matrix* bins_of, std::span<const float> first_values = {}) {
  const size_t most = source.features.batch_rows();
  const auto batches = cut_rows(source.rows, source.targets, (source.rows.size() + most - 1) / most);
  std::optional<size_t> filled;
  const auto fill = [&](size_t number, RowBatch& batch) {
    // A rank that left now would keep the others waiting inside XGBoost.
    if (context.ranks == nullptr) context.progress.throw_if_cancelled();
    if (std::exchange(filled, number) != number) fill_batch(source, batches[number], batch);
    if (number > 0 || first_values.empty()) return;
    std::copy_n(first_values.begin(), std::min(first_values.size(), batch.values.size()), batch.values.begin());
    std::ranges::replace(batch.weights, 0.0F, 1e-6F);
  };
  return std::make_unique<Matrix>(spec, batches.size(), fill, bins_of);
}

/// Finds the histogram bins from a sample, or returns null if they are to come from all rows. Each feature's extremes
/// are added to the sample, so that no value or category lacks a bin.
std::unique_ptr<Matrix> sampled_bins(const RunSpec& spec, const MatrixSpec& matrix, const TrainerContext& context,
                                     const RowSource& train) {
  const auto& settings = spec.settings.as<TreeSettings>();
  if (!samples_for_bins(settings, static_cast<double>(train.rows.size()), train.features.least_presence()))
    return nullptr;
  const RowList sample = sample_rows(train.rows, std::max<size_t>(settings.bin_rows(), 2), spec.seed);
  return quantise(matrix, context, {train.features, train.targets, sample}, nullptr, train.features.extremes());
}

/// What the import and the search for bins have freed lies in many threads' heaps, where the matrix cannot use it.
void return_freed_memory() {
  // With another allocator preloaded, the first call initialises glibc's own, which aborts later if two threads
  // initialised it at once.
  static std::mutex mutex;
  const std::scoped_lock held(mutex);
  ::malloc_trim(0);
}

void set_parameters(Booster& booster, const RunSpec& spec, const MatrixSpec& matrix, int classes, float weight_scale) {
  const auto& settings = spec.settings.as<TreeSettings>();
  const ObjectiveNames& names = kXgboostNames.at(settings.objective());
  booster.set("objective", names.objective);
  booster.set("eval_metric", names.loss);
  if (names.error != nullptr) booster.set("eval_metric", names.error);
  if (settings.objective() == TreeSettings::MULTICLASS) booster.set("num_class", std::to_string(classes));
  if (settings.objective() == TreeSettings::QUANTILE) booster.set("quantile_alpha", *spec.settings.get("quantile"));
  if (settings.objective() == TreeSettings::BINARY)
    booster.set("scale_pos_weight", *spec.settings.get("scale_pos_weight"));
  for (const char* key : {"learning_rate", "max_depth", "subsample", "colsample_bytree", "max_bin"})
    booster.set(key, *spec.settings.get(key));
  for (const auto& [key, value] : {std::pair("min_child_weight", settings.min_child_weight()),
                                   {"gamma", settings.gamma()},
                                   {"reg_lambda", settings.reg_lambda()},
                                   {"reg_alpha", settings.reg_alpha()}}) {
    booster.set(key, fmt::to_string(value * weight_scale));
  }
  booster.set("tree_method", "hist");
  booster.set("device", matrix.device.is_gpu() ? "cuda:" + matrix.device.id() : "cpu");
  booster.set("nthread", std::to_string(matrix.threads));
  booster.set("seed", std::to_string(spec.seed & INT32_MAX));
}

}  // namespace

Learner::Learner(const RunSpec& spec, const TrainerContext& context, const FeatureKinds& categorical, int classes,
                 const RowSource& train, const RowSource& validation, Bytes trees)
    : is_ranking_(!train.targets.groups.empty()) {
  const auto& settings = spec.settings.as<TreeSettings>();
  if (settings.deterministic() && settings.subsample() * settings.colsample_bytree() < 1) seed_of_rounds_ = spec.seed;
  const int neighbours = context.ranks != nullptr && context.ranks->shares_memory() ? context.ranks->size() : 1;
  MatrixSpec matrix{categorical, context.device, std::max(core_count() / neighbours, 1), settings.max_bin()};
  std::unique_ptr<Matrix> bins = sampled_bins(spec, matrix, context, train);
  return_freed_memory();
  if (context.blocks > 0) matrix.pages = pages_.emplace(context.data.workspace).path();
  RowSource scaled = train;
  scaled.weight_scale = weight_scale_for(settings, train);
  train_ = quantise(matrix, context, own_share(scaled, context.ranks, true), bins.get());
  bins.reset();
  std::vector<const Matrix*> matrices = {train_.get()};
  if (!validation.rows.empty()) {
    validation_ = quantise(matrix, context, own_share(validation, context.ranks, false), train_.get());
    matrices.push_back(validation_.get());
  }
  booster_.emplace(matrices);
  if (!trees.empty()) booster_->load(trees);
  set_parameters(*booster_, spec, matrix, classes, scaled.weight_scale);
  if (trees.empty() || !settings.deterministic() || !context.device.is_gpu()) return;
  for (const Matrix* rows : matrices) booster_->replay_predictions(*rows);
}

std::optional<RoundScore> Learner::validation_score() const {
  return validation_ ? std::optional(score(*validation_)) : std::nullopt;
}

void Learner::boost(int round) {
  if (seed_of_rounds_) booster_->reseed(RandomStream(*seed_of_rounds_, kRoundDraw, round).next().a);
  booster_->boost(round, *train_);
}

RoundScore Learner::score(const Matrix& matrix) const {
  const std::vector<double> values = booster_->evaluate(matrix);
  return {is_ranking_ ? 1 - values.at(0) : values.at(0),
          values.size() > 1 ? std::optional(1 - values[1]) : std::nullopt};
}

}  // namespace ty::trees
