#include "engine/models/gnn/defaults.h"

#include <algorithm>
#include <cmath>

#include "engine/data/graphs/node_table.h"
#include "engine/data/headings.h"
#include "engine/models/gnn/needs.h"

namespace ty::gnn {
namespace {

/// With this many labels to train on, a deeper and wider net does better than strong regularisation.
constexpr int64_t kManyLabels = 5000;

size_t find_label(Columns columns) {
  const auto is_free = [](const ColumnProfile& column) { return column.role == Role::none; };
  if (std::ranges::count_if(columns, is_free) != 1) return guess_label(columns);
  return std::ranges::find_if(columns, is_free) - columns.begin();
}

/// Graphs often have more classes than a table's label is guessed to have. Their codes count up from 0 or 1.
bool numbers_many_classes(const ColumnProfile& label, int64_t rows) {
  constexpr int64_t kMostClasses = 1000, kRowsAClass = 10;
  const ColumnHistogram& range = label.histogram;
  const bool is_named = data::suggests_role(label.name, Role::label) && data::simplified(label.name) != "target";
  return is_named && label.whole_numbers && !label.ordinal && (range.low == 0 || range.low == 1) &&
         range.high <= 1.1 * static_cast<double>(label.distinct) &&
         label.distinct <= std::min(kMostClasses, (rows - label.missing) / kRowsAClass);
}

void resolve_label(GnnSettings& settings, Columns columns, int64_t rows) {
  const std::vector<size_t> given = find_columns(settings.label(), columns);
  const size_t label = given.empty() ? find_label(columns) : given[0];
  if (given.size() > 1 || columns[label].role == Role::id || columns[label].role == Role::split) {
    throw InputError(TY_TEXT("The label must be one column, and not that of the names or the splits: {0}."),
                     settings.label());
  }
  settings.set_label(columns[label].name);
  if (!settings.has_objective()) {
    const bool is_number =
        guess_objective({label}, columns, rows) == "regression" && !numbers_many_classes(columns[label], rows);
    settings.set_objective(is_number ? GnnSettings::REGRESSION : GnnSettings::MULTICLASS);
  }
  check_label(columns[label], settings.objective() == GnnSettings::REGRESSION ? "regression" : "multiclass");
  require_single_label(label, columns, find_columns(settings.ignore(), columns));
}

void resolve_texts(GnnSettings& settings, Columns columns) {
  // Single words that hardly repeat are names or addresses.
  constexpr float kFewestWords = 1.5;
  std::vector<std::string> texts;
  for (size_t at = 0; at < columns.size() && !settings.has_text(); ++at) {
    const ColumnProfile& column = columns[at];
    if (column.type != kTextColumn || column.role != Role::none || column.mean_words < kFewestWords ||
        column.name == settings.label())
      continue;
    texts.push_back(column.name.find(',') == std::string::npos ? column.name : std::to_string(at + 1));
  }
  if (!settings.has_text() || lower_case(settings.text()) == "none") settings.set_text(joined(texts, ","));
  for (const size_t index : find_columns(settings.text(), columns)) {
    if (is_coded(columns[index]) && columns[index].name != settings.label()) continue;
    throw InputError(TY_TEXT("The column \"{0}\" is the label, or holds no text. Take it out of the setting text."),
                     columns[index].name);
  }
}

/// Whether the features are words or an embedding, of which no single one matters much.
bool is_wide(const ExpectedData& data) { return data.has_words || data.inputs >= 64; }

void resolve_net(RunSpec& spec, const DatasetProfile& graph) {
  auto& settings = spec.settings.as<GnnSettings>();
  const ExpectedData data = expected_data(spec, graph);
  const bool has_many = data.train_nodes >= kManyLabels;
  if (!settings.has_layers()) settings.set_layers(has_many ? 3 : 2);
  if (!settings.has_dim()) settings.set_dim(has_many ? 256 : data.train_nodes >= 500 || data.classes > 16 ? 128 : 64);
  // Among a few numbers the size of each matters, which a layer norm would lose.
  if (!settings.has_normalization())
    settings.set_normalization(has_many && is_wide(data) ? GnnSettings::LAYER : GnnSettings::NONE);
  if (!settings.has_dropout()) settings.set_dropout(has_many || data.classes == 0 || !is_wide(data) ? 0.3 : 0.7);
  // A prior on the weights counts for less with each label, and for more the longer a node's features are.
  const double decay = 0.5 * data.feature_length / static_cast<double>(std::max<int64_t>(data.train_nodes, 100));
  if (!settings.has_weight_decay()) settings.set_weight_decay(has_many ? 0 : std::round(decay * 1e4) / 1e4);
  if (!settings.has_input_dropout())
    settings.set_input_dropout(data.has_words || (is_wide(data) && !has_many) ? 0.5 : 0);
  if (spec.model != "gcn" || settings.has_self_path()) return;
  // The path doubles the weights, which only a few labels for many features cannot afford. Without features, it would
  // learn each node's label by heart.
  const bool is_affordable = has_many || data.classes == 0 || !is_wide(data);
  settings.set_self_path(data.by_name    ? GnnSettings::NEVER
                         : is_affordable ? GnnSettings::ALWAYS
                                         : GnnSettings::IF_NEEDED);
}

/// Resolves what depends on whether batches are sampled.
void resolve_batches(RunSpec& spec, const DatasetProfile& graph) {
  constexpr int64_t kLeavesOfANode = 144;
  auto& settings = spec.settings.as<GnnSettings>();
  const bool sampled = settings.batch_size() > 0;
  ExpectedData data = expected_data(spec, graph);
  if (!settings.has_text_width()) {
    // Sampled batches need dense features, which must be narrow.
    const int64_t for_words = std::clamp<int64_t>(padded(data.words / 16), 256, 16384);
    const int64_t wanted = data.by_name ? data.nodes : data.words > 0 ? for_words : 0;
    const bool is_dense = sampled || (settings.has_sparse() && !settings.sparse());
    settings.set_text_width(static_cast<int32_t>(std::min<int64_t>(wanted, is_dense ? 512 : 1 << 24)));
    data = expected_data(spec, graph);
  }
  if (settings.text_width() == 0 && (data.by_name || data.words > 0))
    throw InputError(TY_TEXT("The setting text_width is 0, which leaves no inputs for words. Raise it."));
  if (!settings.has_sparse()) settings.set_sparse(!sampled && 4 * data.feature_entries <= data.nodes * data.inputs);
  if (settings.sparse() && sampled)
    throw InputError(TY_TEXT("Sampled batches need dense features. Set sparse to false, or batch_size to 0."));
  if (!settings.has_smoothing_steps())
    settings.set_smoothing_steps(!sampled && data.classes > 0 && is_wide(data) && data.train_nodes < kManyLabels ? 4
                                                                                                                 : 0);
  if (settings.smoothing_steps() > 0 && sampled)
    throw InputError(TY_TEXT("Smoothing needs the whole graph. Set smoothing_steps or batch_size to 0."));
  if (!settings.has_neighbors()) {
    const double even = std::pow(kLeavesOfANode, 1.0 / (settings.layers() - 1));
    settings.set_neighbors(std::clamp(static_cast<int>(std::lround(even)) - 2, 2, 25));
  }
  if (!settings.has_learning_rate()) settings.set_learning_rate(sampled ? 0.003 : 0.01);

  const double steps_an_epoch =
      sampled ? std::ceil(static_cast<double>(data.train_nodes) / static_cast<double>(settings.batch_size())) : 1;
  const double usual_epochs = sampled ? std::max(20.0, std::ceil(1000 / steps_an_epoch)) : is_wide(data) ? 500 : 1000;
  if (!settings.has_epochs()) settings.set_epochs(usual_epochs);
  if (!settings.has_patience()) settings.set_patience(sampled ? std::ceil(usual_epochs / 5) : 100);
  if (!settings.has_validate_every())
    settings.set_validate_every(sampled ? std::ceil(25 / steps_an_epoch) : data.train_nodes >= kManyLabels ? 5 : 1);
}

/// Returns what a trainer can count on. It goes by the device's size and not by what is free now, so that the same
/// command gives the same run.
int64_t room_for_trainer(const RunSpec& spec, Device& device) {
  constexpr int64_t kCudaBytes = int64_t{600} << 20;
  const bool is_capped = spec.gpu_memory_bytes > 0 && lower_case(trimmed(spec.devices)) != "cpu";
  device = is_capped ? Device{.index = 0, .total_bytes = spec.gpu_memory_bytes} : select_devices(spec.devices).front();
  return device.is_gpu() ? device.total_bytes / 10 * 9 - kCudaBytes : device.total_bytes / 2;
}

bool whole_graph_fits(RunSpec spec, const DatasetProfile& graph) {
  spec.settings.as<GnnSettings>().set_batch_size(0);
  resolve_batches(spec, graph);
  if (largest_value(spec, expected_data(spec, graph)) > INT32_MAX) return false;
  Device device;
  const int64_t room = room_for_trainer(spec, device);
  return gnn_needs(spec, graph, device).trainer_bytes <= room;
}

}  // namespace

void resolve_settings(RunSpec& spec, const DatasetProfile& graph) {
  if (graph.columns.empty()) {
    throw InputError(
        TY_TEXT("{0} needs a table with each node's name, features and label. Give it with the import option nodes."),
        spec.model);
  }
  auto& settings = spec.settings.as<GnnSettings>();
  resolve_label(settings, graph.columns, graph.sizes<data::NodeTableSizes>().rows);
  resolve_texts(settings, graph.columns);
  resolve_net(spec, graph);
  const bool needs_whole_graph = settings.sparse() || settings.smoothing_steps() > 0;
  if (!settings.has_batch_size())
    settings.set_batch_size(needs_whole_graph || whole_graph_fits(spec, graph) ? 0 : 1024);
  resolve_batches(spec, graph);
  if (largest_value(spec, expected_data(spec, graph)) > INT32_MAX) {
    throw InputError(
        TY_TEXT(
            "A step would have more than {0} values in one layer. Sample batches, with a lower batch_size, neighbors or layers."),
        INT32_MAX);
  }
}

}  // namespace ty::gnn
