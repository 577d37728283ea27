#include "engine/models/graph/trainer.h"

#include <array>
#include <cstring>
#include <numeric>
#include <utility>

#include "engine/core/parallel.h"
#include "engine/data/graphs/folder.h"
#include "engine/device/module.h"
#include "engine/family/quality_probe.h"
#include "engine/family/trained_samples.h"
#include "engine/models/graph/cpu/backend.h"
#include "engine/models/graph/defaults.h"
#include "engine/models/graph/evaluation/classification.h"
#include "engine/models/graph/holdout.h"
#include "engine/models/graph/links.h"
#include "engine/models/graph/needs.h"
#include "engine/models/graph/rotation.h"
#include "engine/models/graph/settings.pb.h"
#include "engine/models/graph/shared_tables.h"
#include "engine/models/graph/warm_start_rows.h"

namespace ty::graph {
namespace {

constexpr std::array<std::pair<const char*, Table>, 2> kTables = {
    {{kVertexTensor, Table::vertex}, {kContextTensor, Table::context}}};

Tensor pairs_tensor(const char* name, Pairs pairs) {
  const int64_t count = std::ssize(pairs) / 2;
  return Tensor::of(name, {count, 2}, std::move(pairs));
}

/// With two kinds of node, it puts the same kind first in each edge, so that the non-edges join two kinds too.
void orient_by_kind(Pairs& edges, const Names& names) {
  const std::vector<std::string> kinds = node_kinds(names);
  for (size_t at = 0; at < edges.size() && !kinds.empty(); at += 2) {
    if (!names[edges[at]].starts_with(kinds[0] + ':')) std::swap(edges[at], edges[at + 1]);
  }
}

WalkOptions walk_options(const RunSpec& spec) {
  const auto& settings = spec.settings.as<proto::GraphSettings>();
  const bool biased = spec.model == kNode2Vec;
  return {.seed = spec.seed,
          .directed = settings.directed(),
          .start_by_weight = spec.model == kLine,
          .p = biased ? settings.p() : 1,
          .q = biased ? settings.q() : 1,
          .window = settings.window(),
          .walk_length = settings.walk_length(),
          .negative_exponent = settings.negative_exponent()};
}

class GraphTrainer : public Trainer,
                     public DistributedTrainer,
                     public StagingTrainer,
                     public StreamingTrainer,
                     public QualityProbe {
 public:
  GraphTrainer(const RunSpec& spec, const Graph& graph, const TrainerContext& context)
      : spec_(spec),
        context_(context),
        graph_(graph),
        settings_(spec.settings.as<proto::GraphSettings>()),
        nodes_(graph.nodes()),
        total_pairs_(total_pairs(settings_, graph.edges)),
        start_rows_(settings_.dim()) {
    context.progress.report(TY_TEXT("Preparing the graph"), 0);
    const bool leads = context.ranks == nullptr || context.ranks->leads();
    if (const fs::path labels = context.data.inputs.location("label");
        leads && !labels.empty() && labels != data::scoring_files(spec.dataset.source).labels)
      check_labels(labels, graph.names);
    if (settings_.directed() && graph.direction == Direction::undirected) {
      context.log.warning(TY_TEXT("The file says that its edges are undirected, so walks take them both ways."));
    }
    Pairs held_out;
    const auto prepare = [&] {
      held_out = hold_out_edges(graph, std::llround(settings_.holdout() * graph.edges), spec.seed);
      return std::make_shared<const TrainingGraph>(graph, held_out, walk_options(spec));
    };
    const auto walks = context.ranks != nullptr ? context.ranks->make_once<TrainingGraph>(prepare) : prepare();
    pairs_per_tile_ = walks->pairs_per_tile;
    if (!held_out.empty()) {
      context.log.info({TY_TEXT("{0} edges are held out to measure link prediction. Set holdout to 0 to train on all."),
                        held_out.size() / 2});
    }
    context.progress.report(TY_TEXT("Preparing the graph"), 0.7);
    const int ranks = context.ranks != nullptr ? context.ranks->size() : 1;
    const bool rotated = is_rotated(settings_, context.blocks, ranks, nodes_,
                                    std::ssize((settings_.directed() ? graph.out_edges : graph.both_ways).targets));
    tables_ = make_tables(
        {walks, update_rule(context.blocks, rotated), settings_.deterministic(), context.ranks, context.blocks,
         rotated ? rotation_cycles(context.blocks, total_pairs_ / nodes_, settings_.rounds()) : settings_.rounds(),
         rotated, has_half_rows(settings_, context.blocks, ranks, context.device)},
        context.device);
    if (!leads) return;

    const auto is_edge = [&](uint32_t source, uint32_t target) { return has_edge(graph.both_ways, source, target); };
    orient_by_kind(held_out, graph.names);
    add_names(fixed_state_, kNodeNames, graph.names, graph.owner);
    fixed_state_.push_back(pairs_tensor(kNonEdgesTensor, draw_non_edges(held_out, spec.seed, is_edge)));
    fixed_state_.push_back(pairs_tensor(kHeldOutTensor, std::move(held_out)));
  }

  int64_t total_steps() const override { return steps_for(settings_, total_pairs_); }
  Text sample_unit() const override { return TY_TEXT("pairs"); }
  int64_t held_bytes() const override { return tables_->held_bytes(); }
  std::vector<Text> notices() const override { return notices_; }

  void begin() override {
    const std::optional<WarmStart> start = WarmStart::open(spec_, settings_.dim(), context_);
    if (!start) return;
    start_rows_.begin(*start, graph_.names, *tables_, notices_);
    score_only_new_edges(*start);
  }

  StepReport advance(int64_t steps) override {
    // A deterministic run must cut its tiles into the same rounds, however its steps are grouped.
    const int64_t stride = settings_.deterministic() ? 1 : steps;
    TileTotals sum;
    for (const int64_t end = step_ + steps; step_ < end; step_ += stride) {
      sum += tables_->train(first_tile(step_), first_tile(step_ + stride));
    }
    // A step smaller than a tile may have none of its own.
    if (sum.loss_pairs > 0) loss_ = sum.loss / static_cast<double>(sum.loss_pairs) / (1 + settings_.negative_weight());
    return {steps, static_cast<int64_t>(sum.pairs), loss_};
  }

  /// Reading a table that is held in blocks would disturb their rotation.
  double probe_seconds() const override {
    return context_.blocks > 0 ? HUGE_VAL : static_cast<double>(table_floats()) * sizeof(float) / 1e9;
  }

  Metrics probe_quality() override {
    constexpr size_t kMostEdges = 2000;
    std::vector<uint32_t> nodes;
    size_t edge_ends = 0;
    for (const char* name : {kHeldOutTensor, kNonEdgesTensor}) {
      edge_ends = nodes.size();
      const std::span<const uint32_t> pairs = find_tensor(fixed_state_, name).values<uint32_t>();
      const size_t all = pairs.size() / 2, count = std::min(all, kMostEdges);
      if (count == 0) return {};
      for (size_t at = 0; at < count; ++at)
        nodes.insert(nodes.end(), {pairs[2 * (at * all / count)], pairs[2 * (at * all / count) + 1]});
    }
    const std::vector<float> vectors = vectors_of_nodes(nodes);
    std::iota(nodes.begin(), nodes.end(), 0);
    return {{link_auc_metric().key, link_auc({{}, settings_.dim(), vectors}, std::span(nodes).first(edge_ends),
                                             std::span(nodes).subspan(edge_ends))}};
  }

  void obey(const Order& order) override { tables_->obey(order); }

  State state() override {
    // An earlier state may still be in use, and then keeps its memory.
    const std::shared_ptr<void> pages = staging_ && staging_.use_count() == 1 ? staging_ : allocate_tables();
    State state;
    auto* next = static_cast<float*>(pages.get());
    for (const auto& [name, table] : kTables) {
      const std::span values(std::exchange(next, next + table_floats()), table_floats());
      read(table, values, 0);
      state.push_back(Tensor::view<float>(name, {nodes_, settings_.dim()}, values, pages));
    }
    state.insert(state.end(), fixed_state_.begin(), fixed_state_.end());
    start_rows_.add_to(state);
    return state;
  }

  void reserve_staging() override {
    staging_ = allocate_tables();
    tables_->pin({static_cast<float*>(staging_.get()), kTables.size() * table_floats()});
  }

  std::function<State()> stage() override {
    return [copy = state()] { return copy; };
  }

  std::vector<TensorStream> streams() override {
    std::vector<TensorStream> streams;
    streams.reserve(kTables.size() + fixed_state_.size());
    for (const auto& [name, table] : kTables) {
      streams.push_back(
          {name, ElementType::float32, {nodes_, settings_.dim()}, [this, which = table](const auto& sink) {
             stream_table(which, sink);
           }});
    }
    State rest = fixed_state_;
    start_rows_.add_to(rest);
    std::ranges::move(streams_of(rest), std::back_inserter(streams));
    return streams;
  }

  void restore(int64_t step, const State& state) override {
    for (const auto& [name, table] : kTables) {
      const Tensor& tensor = find_tensor(state, name);
      if (tensor.shape != std::vector<int64_t>{nodes_, settings_.dim()}) {
        throw Error(TY_TEXT("The snapshot's \"{0}\" is not {1} by {2}: it belongs to another run."), name, nodes_,
                    settings_.dim());
      }
      tables_->write(table, tensor.values<float>());
    }
    start_rows_.restore(state, *tables_);
    for (const char* name : {kHeldOutTensor, kNonEdgesTensor}) {
      const std::span<const uint32_t> pairs = find_tensor(state, name).values<uint32_t>();
      set_pairs(name, {pairs.begin(), pairs.end()});
    }
    step_ = step;
  }

 private:
  void set_pairs(const char* name, Pairs pairs) {
    *std::ranges::find(fixed_state_, name, &Tensor::name) = pairs_tensor(name, std::move(pairs));
  }

  void score_only_new_edges(const WarmStart& start) {
    const WarmStart::LinkTest is_known = start.may_have_learned();
    const std::span<const uint32_t> held_out = find_tensor(fixed_state_, kHeldOutTensor).values<uint32_t>();
    Pairs unknown;
    for (size_t at = 0; at < held_out.size(); at += 2) {
      if (!is_known(graph_.names[held_out[at]], {}, graph_.names[held_out[at + 1]]))
        unknown.insert(unknown.end(), {held_out[at], held_out[at + 1]});
    }
    note_known_to_start((held_out.size() - unknown.size()) / 2, held_out.size() / 2, notices_);
    const auto is_edge = [&](uint32_t source, uint32_t target) { return has_edge(graph_.both_ways, source, target); };
    set_pairs(kNonEdgesTensor, draw_non_edges(unknown, spec_.seed, is_edge));
    set_pairs(kHeldOutTensor, std::move(unknown));
  }

  int64_t tiles_for(int64_t pairs) const {
    return std::llround(std::ceil(static_cast<double>(pairs) / pairs_per_tile_));
  }
  int64_t first_tile(int64_t step) const { return tiles_for(std::min(step * settings_.batch_size(), total_pairs_)); }

  UpdateRule update_rule(int blocks, bool rotated) const {
    const int blocks_in_reach = rotated ? kActiveBlocks : 2 * settings_.window();
    const float contention = std::max(1.0F, static_cast<float>(blocks) / static_cast<float>(blocks_in_reach));
    return {.dim = settings_.dim(),
            .window = settings_.window(),
            .learning_rate = static_cast<float>(settings_.learning_rate()),
            .weight_decay = static_cast<float>(settings_.weight_decay()),
            .negative_weight = static_cast<float>(settings_.negative_weight()),
            .max_change = 1 / std::sqrt(static_cast<float>(settings_.dim())),
            .total_tiles = tiles_for(total_pairs_),
            .parallel_tiles = contention > 1 ? limit_parallel_tiles(settings_.parallel_walks(), nodes_, contention)
                                             : settings_.parallel_walks(),
            .contention = contention};
  }

  int64_t table_floats() const { return nodes_ * settings_.dim(); }

  std::shared_ptr<void> allocate_tables() const {
    const int64_t count = std::ssize(kTables) * table_floats();
    std::shared_ptr<void> pages = allocate_pages(count * sizeof(float));
    // Touching the pages faults them in on all cores. A copy from a GPU would do that on one core.
    constexpr int64_t kPageFloats = 1024;
    parallel_for(count, 2048 * kPageFloats, [values = static_cast<float*>(pages.get())](int64_t begin, int64_t end) {
      for (int64_t at = begin; at < end; at += kPageFloats) values[at] = 0;
    });
    return pages;
  }

  void read(Table table, std::span<float> values, int64_t first_row) {
    tables_->read(table, values, first_row);
    if (table == Table::vertex) start_rows_.overlay(values, first_row);
  }

  void stream_table(Table table, const TensorStream::Sink& sink) {
    const int64_t piece_rows = kStreamPieceBytes / int64_t{sizeof(float)} / settings_.dim();
    std::vector<float> piece;
    for (int64_t row = 0; row < nodes_; row += piece_rows) {
      piece.resize(std::min(piece_rows, nodes_ - row) * settings_.dim());
      read(table, piece, row);
      sink(std::as_bytes(std::span(piece)));
    }
  }

  /// The table passes in pieces, since the plan has no room for a copy of it.
  std::vector<float> vectors_of_nodes(std::span<const uint32_t> nodes) {
    const size_t row_bytes = settings_.dim() * sizeof(float);
    std::vector<float> vectors(nodes.size() * settings_.dim());
    size_t first = 0;
    stream_table(Table::vertex, [&](Bytes piece) {
      const size_t end = first + piece.size() / row_bytes;
      for (size_t at = 0; at < nodes.size(); ++at) {
        if (nodes[at] >= first && nodes[at] < end)
          std::memcpy(&vectors[at * settings_.dim()], &piece[(nodes[at] - first) * row_bytes], row_bytes);
      }
      first = end;
    });
    return vectors;
  }

  RunSpec spec_;
  TrainerContext context_;
  Graph graph_;
  proto::GraphSettings settings_;
  int64_t nodes_;
  int64_t total_pairs_;
  WarmStartRows start_rows_;
  std::vector<Text> notices_;
  double pairs_per_tile_ = 0;
  std::shared_ptr<void> staging_;
  std::unique_ptr<Tables> tables_;
  State fixed_state_;
  int64_t step_ = 0;
  double loss_ = 0;
};

}  // namespace

std::unique_ptr<Backend> make_backend(const Job& job, const Device& device) {
  return device.is_gpu() ? load_module<GpuModule>("graph-cuda").make_backend(job, device) : make_cpu_backend(job);
}

std::unique_ptr<BlockSlots> make_slots(const Job& job, const Device& device) {
  return device.is_gpu() ? load_module<GpuModule>("graph-cuda").make_slots(job, device) : make_cpu_slots(job);
}

std::unique_ptr<Trainer> make_graph_trainer(const RunSpec& spec, const Graph& graph, const TrainerContext& context) {
  return std::make_unique<GraphTrainer>(spec, graph, context);
}

}  // namespace ty::graph
