// Generates a graph in memory, trains DeepWalk on it, and prints the time, the peak memory and the link AUC.
// Usage: large_graph NODES EDGES DEVICE [KEY=VALUE]...

#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <numeric>
#include <utility>

#include "engine/core/parallel.h"
#include "engine/core/random.h"
#include "engine/core/units.h"
#include "engine/models/graph/family.h"
#include "engine/run/planner.h"

namespace ty {
namespace {

constexpr uint32_t kGroupNodes = 500;
constexpr float kShareInside = 0.8F;
constexpr int64_t kGrain = 1 << 16;

struct Arrays {
  std::vector<uint64_t> offsets;
  std::vector<uint32_t> targets;
  std::vector<uint64_t> name_offsets = {0};
  std::string name_text;
};

/// Node n is in group n % groups, so that neighbours lie far apart in the tables. Squaring a draw makes hubs.
std::pair<uint32_t, uint32_t> edge_at(int64_t number, uint32_t nodes) {
  RandomStream random(1, 0, number);
  const RandomWords ends = random.next();
  const RandomWords kinds = random.next();
  const uint32_t groups = nodes / kGroupNodes;
  const auto source = static_cast<uint32_t>(number % nodes);
  const double draw = unit_float(ends.a);
  const uint32_t group = unit_float(kinds.a) < kShareInside ? source % groups : index_below(ends.b, ends.c, groups);
  return {source, static_cast<uint32_t>(draw * draw * kGroupNodes) * groups + group};
}

Graph generate(uint32_t nodes, int64_t edges) {
  const auto arrays = std::make_shared<Arrays>();
  std::vector<uint64_t>& offsets = arrays->offsets;
  std::vector<uint32_t>& targets = arrays->targets;
  const auto for_each_entry = [&](const auto& take) {
    parallel_for(edges, kGrain, [&](int64_t begin, int64_t end) {
      for (int64_t number = begin; number < end; ++number) {
        const auto [source, target] = edge_at(number, nodes);
        if (source == target) continue;
        take(source, target);
        take(target, source);
      }
    });
  };
  offsets.resize(nodes + size_t{1});
  for_each_entry([&](uint32_t from, uint32_t) { ++std::atomic_ref(offsets[from]); });
  std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
  targets.resize(offsets.back());
  for_each_entry([&](uint32_t from, uint32_t to) { targets[--std::atomic_ref(offsets[from])] = to; });
  parallel_for(nodes, kGrain, [&](int64_t begin, int64_t end) {
    for (int64_t node = begin; node < end; ++node)
      std::sort(targets.data() + offsets[node], targets.data() + offsets[node + 1]);
  });
  uint32_t* kept = targets.data();
  for (uint32_t node = 0; node < nodes; ++node) {
    uint32_t* first = targets.data() + std::exchange(offsets[node], kept - targets.data());
    for (const uint32_t target : std::span(first, std::unique(first, targets.data() + offsets[node + 1])))
      *kept++ = target;
    arrays->name_offsets.push_back((arrays->name_text += std::to_string(node)).size());
  }
  offsets.back() = kept - targets.data();
  const Adjacency both_ways{offsets, {targets.data(), kept}};
  return {{arrays->name_offsets, arrays->name_text},
          static_cast<int64_t>(offsets.back() / 2),
          Direction::undirected,
          both_ways,
          both_ways,
          arrays};
}

void run(std::span<char*> words) {
  const Stopwatch generating;
  const Graph graph = generate(std::stoul(words[0]), std::stoll(words[1]));
  const int64_t entries = std::ssize(graph.both_ways.targets);
  const DatasetProfile profile{.kind = "graph",
                               .counts = {{"nodes", {}, graph.nodes()}, {"edges", {}, graph.edges}},
                               .sizes = {{"out_entries", {}, entries}, {"both_ways_entries", {}, entries}}};
  std::printf("%ld nodes and %ld edges, generated in %.1f s\n", graph.nodes(), graph.edges, generating.seconds());

  const Family& family = graph::family();
  RunSpec spec{.model = "deepwalk", .devices = words[2], .settings = family.settings("deepwalk")};
  for (const char* assignment : words.subspan(3)) spec.settings.assign(assignment);
  const Plan plan = make_plan(spec, family, profile, find_resources(spec, "."));
  if (!plan.fits) throw InputError(plan.problem);

  const Stopwatch preparing;
  const auto trainer = family.make_trainer(plan.spec, graph, {.device = plan.devices.front(), .blocks = plan.blocks});
  const double prepare_seconds = preparing.seconds();
  const Stopwatch training;
  const StepReport report = trainer->advance(trainer->total_steps());
  std::printf("prepared in %.1f s; %ld pairs trained in %.1f s; %s on the device, planned %s\n", prepare_seconds,
              report.samples, training.seconds(), format_bytes(trainer->held_bytes()).c_str(),
              format_bytes(plan.bytes_per_device).c_str());
  const Metrics metrics =
      family.open_model(plan.spec, trainer->state())->evaluate({}, family.evaluation_options(), {}).metrics;
  rusage usage{};
  ::getrusage(RUSAGE_SELF, &usage);
  std::printf("link AUC %.4f; peak main memory %s\n", metrics.at("link_auc"),
              format_bytes(usage.ru_maxrss * 1024).c_str());
}

}  // namespace
}  // namespace ty

int main(int argc, char** argv) {
  try {
    if (argc < 4 || std::stoul(argv[1]) < ty::kGroupNodes)
      throw std::invalid_argument("Usage: large_graph NODES EDGES DEVICE [KEY=VALUE]..., with 500 nodes or more");
    ty::run({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
  }
}
