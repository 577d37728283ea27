#include "engine/data/sizes.h"
#include "engine/device/rows.h"
#include "engine/models/projection/inputs.h"
#include "engine/models/projection/neighbours.h"
#include "engine/models/projection/parts.h"
#include "engine/models/projection/settings.pb.h"

namespace ty::projection {

DataSize size_of(const DatasetProfile& data) {
  if (data.kind == VectorSizes::kKind) {
    const auto vectors = data.sizes<VectorSizes>();
    return {vectors.rows, vectors.dim};
  }
  const SampleFacts facts = data.sizes<ImageSizes>().facts;
  return {facts.train_rows + facts.validation_rows, usual_shape(facts).size()};
}

Needs projection_needs(const RunSpec& spec, const DatasetProfile& data, const Placement& placement) {
  const auto& settings = spec.settings.as<proto::ProjectionSettings>();
  const Device& device = placement.device;
  const auto [rows, dim] = size_of(data);
  const int64_t slots = rows * std::min<int64_t>(settings.neighbors(), rows);
  const int64_t vectors = 4 * rows * dim;
  const int64_t cells = 12 * rows * (settings.search_cells() + 1) + 4 * dim * 40 * cell_count(rows);
  const int64_t searching = vectors + 4 * BlockSize::on(device, dim).floats(dim) + 8 * slots + cells;
  const int64_t graph_bytes = 16 * slots + 8 * rows;
  const int64_t laying_out = graph_bytes + rows * (8 * settings.dim() + 4);
  const int64_t names = std::max(data.sizes<VectorSizes>().name_bytes, 16 * rows) + 12 * rows;

  Needs needs;
  needs.trainer_bytes = std::max(searching, laying_out) + (device.is_gpu() ? kBlasBytes : 0);
  needs.snapshot_bytes = 4 * rows * settings.dim() + names;
  // Pictures are also mapped as bytes. While the affinity graph is built, it exists twice, beside the neighbours.
  const int64_t given = vectors + (data.kind == VectorSizes::kKind ? 0 : vectors / 4) + 2 * names;
  needs.host_bytes = given + std::max((device.is_gpu() ? vectors + cells : searching) + 8 * slots,
                                      vectors + 12 * slots + 2 * graph_bytes);
  needs.total_steps = settings.epochs();

  // Measured on a Zen 3 core. For a GPU it is a guess from the card's arithmetic.
  const double units = device.processors > 0 ? device.processors : device.is_gpu() ? 80 : 1;
  const double compared = settings.search_cells() == 0
                              ? 1
                              : std::min(1.0, 1.3 * settings.search_cells() / static_cast<double>(cell_count(rows)));
  const double pairs = compared * static_cast<double>(rows) * static_cast<double>(rows);
  const double forces = static_cast<double>(rows * settings.epochs()) * 8 * (1 + settings.negatives());
  needs.seconds = (pairs * static_cast<double>(dim + 64) * (device.is_gpu() ? 4e-12 : 3e-11) +
                   forces * (device.is_gpu() ? 2e-9 : 2e-8)) /
                  units;
  if (settings.neighbors() > 30) needs.savings.push_back({{TY_TEXT("Use 30 neighbours"), {"neighbors=30"}}});
  return needs;
}

}  // namespace ty::projection
