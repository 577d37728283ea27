#include "engine/models/text/needs.h"

#include <algorithm>
#include <cmath>

#include "engine/data/sizes.h"
#include "engine/device/link.h"
#include "engine/evaluation/top_k.h"
#include "engine/family/refit.h"
#include "engine/models/text/recipe.h"
#include "engine/models/text/references.h"
#include "engine/transformer/checkpoint.h"

namespace ty::text {
namespace {

/// Guesses the tokens of a sample's texts from their bytes.
double tokens_a_sample(const TextSettings& settings, const DatasetProfile& table) {
  constexpr double kBytesAToken = 4, kSpecialTokens = 2, kUnknownBytes = 400;
  std::vector<double> bytes;
  for (const size_t index : find_columns(settings.text(), table.columns)) {
    const double own = table.columns[index].mean_bytes > 0 ? table.columns[index].mean_bytes : kUnknownBytes;
    if (bytes.empty() || !has_head(settings.task())) bytes.push_back(static_cast<double>(settings.prompt().size()));
    bytes.back() += own;
  }
  bytes.resize(bytes.size() + settings.mined_negatives(), bytes[std::min<size_t>(1, bytes.size() - 1)]);
  double tokens = 0;
  for (const double one : bytes) tokens += std::min<double>(one / kBytesAToken + kSpecialTokens, settings.max_length());
  return tokens;
}

transformer::TextNetSpec planned_net(const TextSettings& settings, const DatasetProfile& table) {
  const std::vector<size_t> label = find_columns(settings.label(), table.columns);
  return net_of(settings, std::ssize(find_columns(settings.text(), table.columns)),
                label.empty() ? 0 : table.columns[label[0]].distinct);
}

double estimated_seconds(const transformer::TextNetSpec& net, double tokens, int64_t steps,
                         const Placement& placement) {
  // These are rough: the operations that a core or a multiprocessor does in a second, and the bytes that it moves.
  const Device& device = placement.device;
  const double units = device.processors > 0 ? device.processors : device.is_gpu() ? 80 : 1;
  const double operations = units * (device.is_gpu() ? 1.5e12 : 5e10),
               traffic = units * (device.is_gpu() ? 1.5e10 : 5e9);
  const transformer::TextArchitecture& sizes = net.architecture;
  const auto multiplied = static_cast<double>(sizes.layers * sizes.width * (4 * sizes.width + 2 * sizes.inner));
  const double a_step = 32 * static_cast<double>(transformer::count_weights(net)) / traffic + 1e-3;
  return 6 * multiplied * tokens / operations / placement.ranks + a_step * static_cast<double>(steps);
}

}  // namespace

int64_t tokens_at_once(const TextSettings& settings, const DatasetProfile& table, int ranks, int blocks) {
  // Nearly every batch stays within this factor of the mean.
  constexpr double kMargin = 1.4;
  constexpr int64_t kRounding = 256, kMostTokens = 1 << 17;
  if (settings.most_tokens() > 0) return settings.most_tokens();
  const double usual =
      kMargin * tokens_a_sample(settings, table) * settings.batch_size() / ranks + settings.max_length();
  const int64_t share = std::min(static_cast<int64_t>(usual), kMostTokens) / std::max(blocks, 1);
  return (std::max<int64_t>(share, settings.max_length()) + kRounding - 1) / kRounding * kRounding;
}

double refit_share(const TextSettings& settings) { return std::clamp(1 / settings.epochs(), kRepeatedShare, 1.0); }

Needs text_needs(const RunSpec& spec, const DatasetProfile& table, const Placement& placement) {
  constexpr int kMostBlocks = 512;
  const auto& settings = spec.settings.as<TextSettings>();
  const transformer::TextNetSpec net = planned_net(settings, table);
  const auto sizes = table.sizes<TableSizes>();
  const bool validates = settings.holdout() > 0 || sizes.validation_rows;
  const bool searches = settings.task() == TextSettings::PAIRS;
  const int64_t weights = 4 * transformer::count_weights(net), width = net.architecture.width;
  const int64_t rows = sizes.rows + sizes.validation_rows.value_or(0) + sizes.test_rows.value_or(0);
  const int64_t unseen = rows - static_cast<int64_t>(expected_samples(table, settings));
  const bool mines = settings.mined_negatives() > 0;
  const int64_t searching = searches && (validates || mines)
                                ? top_k_device_bytes(mines ? rows : unseen, rows, width, 100, placement.device)
                                : 0;
  const auto bytes_in = [&](int blocks) {
    const int64_t tokens = tokens_at_once(settings, table, placement.ranks, blocks);
    return searching + transformer::TextTraining::device_bytes(
                           net, training_options(settings, placement.device, tokens), placement.ranks);
  };
  const double tokens = tokens_a_sample(settings, table);
  const int64_t encoded = 2 * (searches ? rows : unseen);

  Needs needs;
  // A state has the weights, two moments and the untouched weights, and may have the best weights.
  needs.snapshot_bytes = weights * (validates && settings.keep_best() ? 5 : 4) + 32 * net.architecture.vocabulary;
  if (has_head(settings.task())) needs.snapshot_bytes += 4 * width * std::min(sizes.rows, References::kMost);
  // A token takes its id, and about as many bytes in the table and again among the examples.
  needs.rank_host_bytes = weights + rows * static_cast<int64_t>(12 * tokens + 64 * net.objective.texts_a_sample);
  needs.host_bytes = needs.rank_host_bytes + needs.snapshot_bytes + weights + 4 * width * encoded;
  const int64_t room = placement.room_bytes - (placement.device.is_gpu() ? 0 : needs.host_bytes);
  int blocks = 1;
  while (settings.most_tokens() == 0 && blocks < kMostBlocks && bytes_in(blocks) > room) blocks *= 2;
  needs.trainer_bytes = bytes_in(blocks);
  if (blocks > 1) {
    needs.blocks = blocks;
    needs.arrangement = {TY_TEXT("A batch is done in chunks of {0} tokens, with the same result."),
                         tokens_at_once(settings, table, placement.ranks, blocks)};
  }
  if (!placement.device.is_gpu()) {
    needs.host_bytes += needs.trainer_bytes;
    needs.rank_host_bytes += needs.trainer_bytes;
  }
  const double samples = expected_samples(table, settings);
  needs.total_steps = steps_for(samples, settings);
  needs.seconds = estimated_seconds(net, settings.epochs() * samples * tokens, needs.total_steps, placement);
  needs.most_ranks = settings.batch_size();
  if (placement.ranks > 1) needs.exchanged_bytes = 2 * weights * (placement.ranks - 1) / placement.ranks;
  needs.seconds += static_cast<double>(needs.total_steps) * exchange_seconds(needs.exchanged_bytes, placement.device);
  if (settings.max_length() > 128)
    needs.savings.push_back({{TY_TEXT("Read at most 128 tokens of a text"), {"max_length=128"}}});
  if (settings.most_tokens() > 0) needs.savings.push_back({{TY_TEXT("Do a batch in chunks"), {"most_tokens=0"}}});
  plan_refit(spec, weights, needs, refit_share(settings));
  return needs;
}

void add_feature_needs(TextSettings encoder, const FeatureColumns& columns, const DatasetProfile& table,
                       const Device& device, Needs& needs) {
  encoder.set_max_length(static_cast<int>(architecture_of(encoder).most_tokens()));
  const transformer::TextNetSpec net = net_of(encoder, 2, 0);
  const auto sizes = table.sizes<TableSizes>();
  const int64_t rows = sizes.rows + sizes.validation_rows.value_or(0) + sizes.test_rows.value_or(0);
  const int64_t weights = 4 * transformer::count_weights(net);
  const int64_t numbers = 4 * rows * (columns.dim + 2) * std::ssize(columns.names);
  const int64_t encoding = transformer::TextEncoder::device_bytes(net, compute_options(encoder, device));
  needs.snapshot_bytes += weights + numbers + 32 * net.architecture.vocabulary;
  // The encoder has left the device before training begins. The numbers are in the state and in the table.
  const int64_t kept = weights + 2 * numbers;
  needs.host_bytes = kept + std::max(needs.host_bytes, weights + (device.is_gpu() ? 0 : encoding));
  needs.rank_host_bytes += kept;
  needs.trainer_bytes = std::max(needs.trainer_bytes, encoding);
  encoder.set_text(joined(columns.names, ","));
  // A pass without gradients takes a third of the work.
  needs.seconds += estimated_seconds(net, static_cast<double>(rows) * tokens_a_sample(encoder, table) / 3, 0, {device});
}

}  // namespace ty::text
