// XGBoost allocates for itself, so this follows how its version 3.2 lays things out. It guesses the size of
// the trees, and when early stopping comes. docs/benchmarks.md compares it with real runs.

#include "engine/models/trees/needs.h"

#include <algorithm>
#include <bit>

#include "engine/core/parallel.h"
#include "engine/core/units.h"
#include "engine/data/sizes.h"
#include "engine/data/text/source.h"
#include "engine/device/link.h"
#include "engine/family/refit.h"
#include "engine/models/trees/defaults.h"
#include "engine/models/trees/rows.h"
#include "engine/schema/common.pb.h"

namespace ty::trees {
namespace {

constexpr double kMiB = 1 << 20;
/// The program, with XGBoost loaded.
constexpr double kProgramBytes = 32 * kMiB;
/// What the heap of each core's thread keeps after an import.
constexpr double kCoreBytes = 6 * kMiB;
/// XGBoost's kernels, and the scratch memory that it keeps for them.
constexpr double kGpuLibraryBytes = 96 * kMiB;
constexpr double kNodeBytes = 40;

/// A run's sizes. Those of rows are one rank's, over all its matrices.
struct Shape {
  double table_rows = 0;
  double train_rows = 0;
  double validation_rows = 0;
  double matrices = 1;  ///< Each fold trains on its own, and so does the refit.
  double width = 0;
  double present = 1;      ///< The share of values that are not missing.
  double longest_row = 0;  ///< The most values that a row is likely to have.
  bool has_whole_row = true;
  double most_bins = 2;
  double all_bins = 0;
  double outputs = 1;
  bool weighted = false;
  bool ranking = false;
  double leaves = 0;
  double sketched_rows = 0;  ///< The rows that the bins are found from.

  double rows() const { return train_rows + validation_rows; }
  double values() const { return rows() * width * present; }
  double batch_bytes() const { return 4 * std::min<double>(train_rows / matrices * width, kBatchFloats); }
};

/// Returns the size of a file or of all its parts, or 0 if they are gone.
double bytes_of_table(const fs::path& source) {
  double bytes = 0;
  try {
    for (const fs::path& part : data::list_parts(source)) {
      std::error_code gone;
      const uintmax_t size = fs::file_size(part, gone);
      bytes += gone ? 0 : static_cast<double>(size);
    }
  } catch (const InputError&) {
    return 0;
  }
  return bytes;
}

/// Estimates the validation table's rows from its size, on the assumption that they are as long as the training
/// table's.
double rows_of_validation_table(const RunSpec& spec, double table_rows) {
  const fs::path file = RunInputs(spec).location(kValidationInput);
  if (file.empty()) return 0;
  const double size = bytes_of_table(file), source_size = bytes_of_table(spec.dataset.source);
  return table_rows * (size == 0 || source_size == 0 ? 0.25 : size / source_size);
}

Shape shape_of(const RunSpec& spec, const InputProfiles& inputs, int ranks) {
  const DatasetProfile& data = inputs.data;
  const auto& settings = spec.settings.as<TreeSettings>();
  const Task task = task_of(settings, data);
  const ColumnProfile& label = data.columns[task.label];
  Shape shape{.table_rows = static_cast<double>(data.sizes<TableSizes>().rows)};
  const double labelled = shape.table_rows - static_cast<double>(label.missing);
  const double kept = labelled * (1 - settings.holdout());
  const int folds = settings.folds();
  shape.matrices = 1 + folds + (settings.refit() ? 1 : 0);
  shape.train_rows = (kept * std::max(folds, 1) + (settings.refit() ? labelled : 0)) / ranks;
  shape.validation_rows = (labelled - kept + (folds > 0 ? kept : 0) + rows_of_validation_table(spec, shape.table_rows) +
                           (takes_own_split(settings) ? static_cast<double>(label.scored_rows) : 0)) /
                          ranks;
  const auto joined = static_cast<double>(inputs.embedding(kEmbeddingsInput).dim * std::ssize(task.keys));
  const auto is_date = [&](size_t index) { return settings.time_parts() && data.columns[index].type == kDateColumn; };
  const auto dates = static_cast<double>(std::ranges::count_if(task.inputs, is_date));
  shape.width = std::max(static_cast<double>(task.inputs.size()) + joined + 4 * dates, 1.0);
  shape.all_bins = (joined + 2 * dates) * settings.max_bin();
  if (joined > 0) shape.most_bins = settings.max_bin();
  double least_presence = 1, whole_rows = kept, variance = 0;
  for (const size_t index : task.inputs) {
    const ColumnProfile& column = data.columns[index];
    const bool uncounted = !is_coded(column) && column.distinct >= kMostDistinctCounted;
    const int64_t most = is_coded(column) ? kMostCategories : settings.max_bin();
    const auto bins = static_cast<double>(uncounted ? most : std::min(column.distinct, most));
    shape.all_bins += bins;
    shape.most_bins = std::max(shape.most_bins, bins);
    const double absent = static_cast<double>(column.missing) / shape.table_rows;
    shape.present -= absent / shape.width;
    least_presence = std::min(least_presence, 1 - absent);
    whole_rows *= 1 - absent;
    variance += absent * (1 - absent);
  }
  if (settings.objective() == TreeSettings::MULTICLASS) shape.outputs = static_cast<double>(label.distinct);
  shape.weighted = task.weight.has_value() || !settings.class_weights().empty();
  shape.ranking = task.group.has_value();
  // Values are seldom missing independently, so a complete row is counted on only if there should be many.
  shape.has_whole_row = shape.present == 1 || whole_rows > kept / 2;
  shape.longest_row = std::min(shape.width, shape.width * shape.present + 5 * std::sqrt(variance));
  shape.sketched_rows =
      samples_for_bins(settings, kept, least_presence) ? static_cast<double>(settings.bin_rows()) : kept / ranks;
  shape.leaves = std::min(std::ldexp(1.0, settings.max_depth()), kept);
  return shape;
}

double quantised_bytes(const Shape& shape, const Device& device) {
  if (device.is_gpu()) {
    const auto bytes_for = [](double symbols) {
      return static_cast<double>(std::bit_width(static_cast<uint64_t>(symbols) - 1)) / 8;
    };
    // Without a row that has every feature, a value must also tell which feature it is of.
    return shape.rows() * (shape.has_whole_row ? shape.width * bytes_for(shape.most_bins + (shape.present < 1 ? 1 : 0))
                                               : shape.longest_row * bytes_for(shape.all_bins + 1));
  }
  // It is held by rows and by columns. With any value missing, the rows take four bytes a value.
  const double bin_bytes = shape.most_bins > 256 ? 2 : 1;
  const double by_columns = std::min(shape.rows() * shape.width * bin_bytes, shape.values() * (bin_bytes + 8));
  const double by_rows = (shape.present < 1 ? 4 : bin_bytes) * shape.values();
  return by_rows + by_columns + shape.rows() * (8 + shape.width / 8);
}

/// Gradients, predictions, labels and the rows of each node, which are never paged.
double row_state_bytes(const Shape& shape, const Device& device, bool paged) {
  double training = 32 + 16 * shape.outputs + (shape.outputs > 1 ? 8 : 0) + (shape.weighted ? 4 : 0);
  if (device.is_gpu()) {
    // It sorts a page's rows at a time, in a buffer of that length. The other two amounts are measured.
    training += (paged ? -4 : 0) + (shape.outputs > 1 ? 3 * shape.outputs : 0) + (shape.ranking ? 56 : 0);
  }
  return shape.train_rows * training + shape.validation_rows * (4 + 8 * shape.outputs);
}

double histogram_bytes(const Shape& shape, const Device& device) {
  const double node = shape.all_bins * 16;
  if (!device.is_gpu()) return shape.matrices * node * std::min(shape.leaves, 65536.0);
  // A booster has two stores, of which one doubles as needed, and for a moment is there in both sizes.
  constexpr double kFirstStoreBytes = 32 * kMiB, kStoredNodes = 4096, kFurtherNodes = 2048;
  const double doublings = std::ceil(std::log2(node * std::min(shape.leaves, kStoredNodes) / kFirstStoreBytes));
  const double store = kFirstStoreBytes * std::exp2(std::max(doublings, 0.0));
  const double further = shape.leaves > kStoredNodes ? node * kFurtherNodes : 0;
  return shape.matrices * (kFirstStoreBytes + store + further) + (doublings > 0 ? store / 2 : 0);
}

/// Estimates the memory of the quantile sketch, which exists while the bins are found.
double sketch_bytes(const Shape& shape, const Device& device, int max_bin) {
  const double rows = shape.sketched_rows;
  if (device.is_gpu()) {
    // It sorts each batch, and merges the summaries of up to half of them between two buffers before it thins them.
    const double batch_rows = std::max(shape.batch_bytes() / 4 / shape.width, 1.0);
    const double entries = std::min(batch_rows, 8.0 * max_bin * std::max(std::log2(batch_rows / (8.0 * max_bin)), 1.0));
    const double summary = 16 * entries * std::min(shape.all_bins / max_bin, shape.width) * shape.present;
    return 3 * shape.batch_bytes() + summary * rows / batch_rows;
  }
  const double levels = std::max(std::log2(rows / (8.0 * max_bin)) - 2, 1.0);
  return shape.width * shape.present * 16 * std::min(2 * rows, 8.0 * max_bin * levels * (levels + 2));
}

double trainer_bytes(const Shape& shape, const Device& device, int max_bin, bool paged) {
  const double whole = quantised_bytes(shape, device);
  // A few pages are fetched ahead.
  const double batch = whole * shape.batch_bytes() / (4 * shape.rows() * shape.width);
  const double pages = device.is_gpu() ? 3 * (kGpuPageBytes + batch / 2) : 4 * batch;
  const double matrix = paged ? std::min(whole, pages) : whole;
  const double training = matrix + row_state_bytes(shape, device, paged) + histogram_bytes(shape, device);
  const double sketch = sketch_bytes(shape, device, max_bin);
  // On the CPU a batch is there twice, as mapped columns and as rows. The sketch's memory is not given back at once.
  if (!device.is_gpu()) return std::max(matrix + 2 * shape.batch_bytes() + sketch, training);
  const double earlier_matrices = matrix * (1 - 1 / shape.matrices);
  return kGpuLibraryBytes + std::max(earlier_matrices + shape.batch_bytes() + sketch, training);
}

Text arrangement_of(const Placement& placement, bool paged, bool by_choice, int64_t whole_bytes) {
  const bool on_gpu = placement.device.is_gpu();
  if (paged && by_choice) {
    return on_gpu ? Text(TY_TEXT(
                        "As external_memory asks, the quantised table stays in main memory and is paged to the GPU."))
                  : Text(TY_TEXT("As external_memory asks, the quantised table is paged from the disk."));
  }
  if (paged) {
    return {
        on_gpu
            ? TY_TEXT(
                  "Holding the quantised table would take {0} of each GPU, which has room for {1}. So it stays in main memory and is paged to the GPU, which is slower. More GPUs would share it.")
            : TY_TEXT(
                  "Holding the quantised table would take {0} of memory, and {1} is free. So it is paged from the disk, which is slower."),
        format_bytes(whole_bytes), format_bytes(std::max<int64_t>(placement.room_bytes, 0))};
  }
  if (placement.ranks == 1) return {};
  return {TY_TEXT("Each of {0} ranks holds its share of the rows, and they add up their histograms."), placement.ranks};
}

}  // namespace

Needs tree_needs(const RunSpec& spec, const InputProfiles& inputs, const Placement& placement) {
  const auto& settings = spec.settings.as<TreeSettings>();
  const Device& device = placement.device;
  const Shape shape = shape_of(spec, inputs, placement.ranks);
  const auto bytes = [](double amount) { return static_cast<int64_t>(amount); };

  if (device.is_gpu() && placement.one_process && spec.settings.as<proto::CommonSettings>().ranks_per_device() > 1) {
    throw InputError(TY_TEXT("XGBoost takes one rank on each GPU. Set ranks_per_device to 1."));
  }
  const double rounds = expected_rounds(settings);
  // Few leaves have just a row or two.
  const double leaves = std::min(shape.leaves, 2 + shape.table_rows / 16);
  const double model = shape.matrices * rounds * shape.outputs * 2 * leaves * kNodeBytes;
  const auto joined = static_cast<double>(inputs.embedding(kEmbeddingsInput).bytes);
  // The labels and the lists of rows; the model, with its copies for a snapshot; and the joined vectors.
  const double common =
      kProgramBytes + kCoreBytes * std::min(core_count(), 32) + 8 * shape.table_rows + 4 * model + 2 * joined;
  const auto on_device = [&](bool paged) {
    return bytes(trainer_bytes(shape, device, settings.max_bin(), paged) + (device.is_gpu() ? 0 : common));
  };
  const bool by_choice = settings.external_memory() == TreeSettings::ALWAYS;
  const bool paged = by_choice || (settings.external_memory() == TreeSettings::IF_NEEDED &&
                                   on_device(false) > placement.room_bytes && on_device(true) < on_device(false));
  const double pages = paged ? quantised_bytes(shape, device) : 0;

  Needs needs{
      .trainer_bytes = on_device(paged), .snapshot_bytes = bytes(model + joined), .total_steps = settings.epochs()};
  needs.rank_host_bytes = device.is_gpu() ? bytes(3 * shape.batch_bytes() + 4 * shape.rows() + pages)
                                          : needs.trainer_bytes - bytes(placement.one_process ? common : 0);
  needs.host_bytes = device.is_gpu() ? bytes(common) + needs.rank_host_bytes : needs.trainer_bytes;
  needs.scratch_bytes = device.is_gpu() ? 0 : bytes(pages * placement.ranks);
  needs.blocks = paged ? 1 : 0;
  needs.arrangement = arrangement_of(placement, paged, by_choice, on_device(false));
  if (settings.holdout() > 0 && !settings.refit()) note_no_refit(needs);
  needs.most_ranks = static_cast<int>(std::clamp(shape.table_rows / 8, 1.0, 256.0));
  if (!settings.open_ports()) {
    needs.against_local_ranks = TY_TEXT(
        "XGBoost's ranks listen on every network of this machine, and anyone who reaches them can end the run. Behind a firewall, set open_ports=true to share the run.");
  }
  needs.exchanged_bytes =
      summed_bytes(bytes(shape.matrices * shape.outputs * shape.all_bins * 16 * shape.leaves / 2), placement.ranks);
  const double values_a_second =
      device.is_gpu() ? (paged ? 2e10 : 2e11) : (paged ? 4e8 : 8e8) * std::max(device.processors, 1) / placement.ranks;
  const double passes = rounds * shape.outputs * (1 + settings.max_depth()) / 2;
  needs.seconds = (passes + (device.is_gpu() ? 400 : 100)) * shape.values() / values_a_second +
                  passes * shape.matrices * 1e-3 + rounds * exchange_seconds(needs.exchanged_bytes, device);
  needs.savings = {{{TY_TEXT("Do not refit"), {"refit=false"}}},
                   {{TY_TEXT("Page the table"), {"external_memory=always"}}},
                   {{TY_TEXT("Use 64 bins"), {"max_bin=64"}}},
                   {{TY_TEXT("Grow shallower trees"), {"max_depth=6"}}}};
  return needs;
}

}  // namespace ty::trees
