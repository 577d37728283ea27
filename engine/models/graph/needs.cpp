#include "engine/models/graph/needs.h"

#include "engine/models/graph/backend.h"
#include "engine/models/graph/defaults.h"
#include "engine/models/graph/settings.pb.h"

namespace ty::graph {
namespace {

constexpr int64_t kFloatBytes = sizeof(float);
constexpr int64_t kSlotBytes = sizeof(AliasSlot);
/// The profile does not hold the names' lengths.
constexpr int64_t kBytesPerName = 24;

/// Scaled from one H100 and one Zen 3 core, so it is rough on anything else.
double seconds_per_tile(const proto::GraphSettings& settings, const Device& device, int64_t table_bytes) {
  const double width = (settings.dim() + 16) / 144.0;
  if (!device.is_gpu()) {
    const int threads = settings.deterministic() ? 1 : std::min(settings.parallel_walks(), device.processors);
    const double band = (20.0 + std::min(2 * settings.window(), 28)) / 30;
    return (table_bytes > (32 << 20) ? 26e-6 : 18e-6) * width * band / std::max(threads, 1);
  }
  const int processors = device.processors > 0 ? device.processors : 80;
  const double alone = (settings.deterministic() ? 15e-6 : 6e-6) / settings.parallel_walks();
  return width * std::max(alone, (table_bytes > (32 << 20) ? 5e-6 : 3.5e-6) / processors);
}

}  // namespace

Needs graph_needs(const RunSpec& spec, const DatasetProfile& data, const Device& device) {
  const auto& settings = spec.settings.as<proto::GraphSettings>();
  const int64_t nodes = data.count("nodes");
  const int64_t entries = data.count(settings.directed() ? "out_entries" : "both_ways_entries");
  const bool weighted = data.count("weighted") != 0;
  const int stride = device.is_gpu() ? gpu_stride(settings.dim()) : cpu_stride(settings.dim());

  const int64_t table_bytes = 2 * nodes * stride * kFloatBytes;
  const int64_t walk_bytes =
      (nodes + 1) * 8 + nodes * (2 * kSlotBytes + kFloatBytes) + entries * (weighted ? 4 + kSlotBytes : 4);
  const int64_t held_out = std::llround(settings.holdout() * static_cast<double>(data.count("edges")));
  const int64_t pairs = total_pairs(settings, data.count("edges"));

  Needs needs;
  needs.trainer_bytes = table_bytes + walk_bytes;
  if (device.is_gpu()) {
    needs.trainer_bytes += gpu_tile_buffer(nodes) * int64_t{sizeof(Tile)} + int64_t{sizeof(TileTotals)};
    if (settings.deterministic()) needs.trainer_bytes += kFloatBytes * settings.parallel_walks() * kTileRows * stride;
  }
  needs.snapshot_bytes = nodes * (2 * kFloatBytes * settings.dim() + kBytesPerName) + held_out * 40;
  const int64_t mapped_bytes = nodes * (16 + kBytesPerName) + data.count("both_ways_entries") * (weighted ? 8 : 4);
  const int64_t preparing_bytes = walk_bytes + nodes * 56 + held_out * 128;
  const int64_t training_bytes = device.is_gpu() ? 0 : needs.trainer_bytes;
  needs.host_bytes = mapped_bytes + std::max(preparing_bytes, training_bytes + needs.snapshot_bytes);
  needs.streamed_host_bytes =
      mapped_bytes + std::max(preparing_bytes, training_bytes + std::min(needs.snapshot_bytes, kStreamPieceBytes));
  needs.total_steps = steps_for(settings, pairs);
  needs.seconds =
      static_cast<double>(pairs) / full_tile_pairs(settings.window()) * seconds_per_tile(settings, device, table_bytes);
  return needs;
}

}  // namespace ty::graph
