#include "engine/models/gnn/needs.h"

#include <cmath>

#include "engine/data/graphs/node_table.h"
#include "engine/data/sizes.h"
#include "engine/family/tables/task.h"
#include "engine/models/gnn/labelling.h"
#include "engine/models/gnn/training_setup.h"
#include "engine/nn/counting_engine.h"

namespace ty::gnn {
namespace {

/// Splits the labels as Labelling does. It takes the rows that are marked for training to have labels.
void expect_split(const GnnSettings& settings, const data::NodeTableSizes& table, int64_t labelled,
                  ExpectedData& data) {
  const int64_t unmarked = table.rows - table.marked_validation - table.marked_test;
  int64_t train = std::min(table.marked_train > 0 ? table.marked_train : unmarked, labelled);
  const auto cut = [&](double share, int64_t fewest) {
    // The first of each class is always trained on, and its last stretch may hold none out.
    const auto count = static_cast<int64_t>(share * static_cast<double>(train - data.classes));
    train -= count < fewest ? 0 : count;
    return count < fewest ? 0 : count;
  };
  if (table.marked_test + table.marked_validation == 0) cut(settings.holdout(), kFewestScoredRows);
  data.validation_nodes =
      table.marked_validation > 0 ? table.marked_validation : cut(settings.validation_share(), kFewestValidated);
  data.train_nodes = std::max<int64_t>(train, 1);
}

/// Returns the rows that the first layer has in a step.
double first_rows(const GnnSettings& settings, const ExpectedData& data) {
  if (settings.batch_size() == 0) return static_cast<double>(data.nodes);
  return static_cast<double>(std::min<int64_t>(settings.batch_size(), data.train_nodes)) *
         std::pow(settings.neighbors() + 1, settings.layers() - 1);
}

double estimated_seconds(const GnnSettings& settings, const ExpectedData& data, const Architecture& architecture,
                         int64_t entries, const Device& device) {
  // These are rough: the operations that a core or a multiprocessor does in a second, and the numbers that it moves.
  const double units = device.processors > 0 ? device.processors : device.is_gpu() ? 80 : 1;
  const double operations = units * (device.is_gpu() ? 2e12 : 5e10), traffic = units * (device.is_gpu() ? 8e9 : 2e9);
  const double paths = architecture.self_path ? 2 : 1;
  const auto forward = [&](double rows, bool sampled) {
    double seconds = 0;
    for (int layer = 0; layer < architecture.layers; ++layer) {
      const auto in = static_cast<double>(layer == 0 ? architecture.inputs : architecture.dim);
      const auto out = static_cast<double>(architecture.width_of(layer));
      const bool is_sparse = layer == 0 && architecture.sparse;
      const double gathered = (sampled || (layer == 0 && !is_sparse) ? 0 : static_cast<double>(entries)) +
                              (is_sparse ? paths * static_cast<double>(data.feature_entries) : 0);
      seconds +=
          (is_sparse ? 0 : 2 * paths * rows * in * out / operations) + (gathered + 6 * rows) * out / traffic + 3e-5;
      if (sampled) rows /= settings.neighbors() + 1;
    }
    return seconds;
  };
  const Schedule schedule(settings, data.train_nodes);
  const double a_validation = data.validation_nodes > 0 ? forward(static_cast<double>(data.nodes), false) : 0;
  return static_cast<double>(schedule.total_steps) *
         (2.5 * forward(first_rows(settings, data), settings.batch_size() > 0) +
          a_validation / static_cast<double>(schedule.validation_steps));
}

}  // namespace

ExpectedData expected_data(const RunSpec& spec, const DatasetProfile& graph) {
  const auto& settings = spec.settings.as<GnnSettings>();
  const auto table = graph.sizes<data::NodeTableSizes>();
  const ColumnProfile& label = *std::ranges::find(graph.columns, settings.label(), &ColumnProfile::name);
  const FeatureColumns chosen = feature_columns(settings, graph.columns, table.rows);
  ExpectedData data{.nodes = graph.sizes<GraphSizes>().nodes + table.table_only_nodes,
                    .classes = settings.objective() == GnnSettings::MULTICLASS ? label.distinct : 0,
                    .by_name = chosen.plain.empty() && chosen.texts.empty()};
  expect_split(settings, table, table.rows - label.missing, data);
  for (const size_t index : chosen.texts) {
    const ColumnProfile& text = graph.columns[index];
    data.words += 1 + static_cast<int64_t>(text.mean_words * static_cast<double>(table.rows - text.missing));
  }
  const int64_t plain_width = encoded_width(graph.columns, chosen.plain, table.rows);
  data.inputs = plain_width + (data.by_name || data.words > 0 ? settings.text_width() : 0);
  const int64_t bag = table.sparse_columns >= kFewestBagColumns ? table.sparse_columns : 0;
  data.has_words = data.by_name || data.words > 0 || bag > 0;
  if (!data.has_words) data.feature_length = std::sqrt(static_cast<double>(chosen.plain.size()));
  // A category or a number fills one input, and a date all of its own.
  const int64_t dates =
      std::ranges::count(chosen.plain, kDateColumn, [&](size_t at) { return graph.columns[at].type; });
  const int64_t more_of_dates = dates * (kDateInputs + kHourInputs - 1);
  const int64_t filled = (std::max<int64_t>(std::ssize(chosen.plain) - bag, 0) + more_of_dates) * table.rows;
  data.feature_entries = (data.by_name ? data.nodes : data.words) + filled + (bag > 0 ? table.sparse_cells : 0);
  return data;
}

double largest_value(const RunSpec& spec, const ExpectedData& data) {
  const auto& settings = spec.settings.as<GnnSettings>();
  const int64_t widest = std::max<int64_t>({settings.sparse() ? 0 : data.inputs, settings.dim(), data.classes});
  return first_rows(settings, data) * static_cast<double>(padded(widest));
}

Needs gnn_needs(const RunSpec& spec, const DatasetProfile& graph, const Device& device) {
  const auto& settings = spec.settings.as<GnnSettings>();
  const auto sizes = graph.sizes<GraphSizes>();
  const ExpectedData data = expected_data(spec, graph);
  const Architecture architecture = architecture_of(spec, data.inputs, data.classes);
  const int64_t entries = (settings.directed() ? sizes.out_entries : sizes.both_ways_entries) +
                          (architecture.convolution == Convolution::gcn ? data.nodes : 0);
  const GraphOutline outline{.nodes = data.nodes,
                             .entries = entries,
                             .directed = settings.directed(),
                             .feature_entries = architecture.sparse ? data.feature_entries : 0};
  nn::CountingEngine engine(engine_options(device));
  const TrainingSetup setup(engine, spec, architecture, {outline, data.train_nodes, data.validation_nodes},
                            compute_type(settings, device));
  const Schedule schedule(settings, data.train_nodes);
  const bool sampled = settings.batch_size() > 0;

  Needs needs{.trainer_bytes = engine.held_bytes(), .total_steps = schedule.total_steps};
  // On the CPU, the staged batches count as the engine's.
  if (sampled && !device.is_gpu()) needs.trainer_bytes += TrainingSetup::kMostSteps * schedule.batch_size * 8;
  // A state has the weights, two moments and the best weights, and the words.
  needs.snapshot_bytes =
      16 * setup.layout.plain_size() + 24 * (data.by_name ? data.nodes : std::min<int64_t>(data.words, 1 << 16));
  // The matrices are made in main memory, each with its transpose. A node takes its name, its index and its outputs.
  const int64_t matrix_bytes = entries * (settings.directed() ? 24 : 12) + 16 * outline.feature_entries;
  const int64_t library_bytes = int64_t{device.is_gpu() ? 600 : 32} << 20;
  needs.host_bytes = matrix_bytes + data.nodes * (140 + 4 * architecture.outputs()) + 2 * needs.snapshot_bytes +
                     library_bytes + (device.is_gpu() ? 0 : needs.trainer_bytes);
  needs.seconds = estimated_seconds(settings, data, architecture, entries, device);
  if (sampled) {
    needs.arrangement = {TY_TEXT("Each step takes {0} nodes, and samples up to {1} neighbours of a node for a layer."),
                         schedule.batch_size, settings.neighbors()};
  }
  std::vector<Saving> batches;
  for (const int size : {1024, 256, 64}) {
    if (sampled && size >= settings.batch_size()) continue;
    batches.push_back(
        {{TY_TEXT("Sample the neighbours of {0} nodes at a time"), size}, {"batch_size=" + std::to_string(size)}});
  }
  needs.savings = {batches};
  if (settings.dim() > 64) {
    needs.savings.push_back(
        {{{TY_TEXT("Use {0} dimensions"), settings.dim() / 2}, {"dim=" + std::to_string(settings.dim() / 2)}}});
  }
  return needs;
}

}  // namespace ty::gnn
