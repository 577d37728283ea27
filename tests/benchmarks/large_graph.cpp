// Generates a graph in memory, trains DeepWalk on it without snapshots, and prints the time, the peak memory and the
// link AUC. A + begins another run on the same graph.
// Usage: large_graph NODES EDGES DEVICE [KEY=VALUE | --gpu-memory=CAP | +]...

#include <sys/resource.h>

#include <algorithm>
#include <cstdio>
#include <cstring>

#include "engine/core/units.h"
#include "engine/data/sizes.h"
#include "engine/models/graph/family.h"
#include "engine/models/graph/links.h"
#include "engine/models/graph/trainer.h"
#include "engine/runner/planner.h"
#include "tests/benchmarks/planted_graph.h"

namespace ty {
namespace {

/// Keeps only the rows that are scored, since main memory need not hold the tables.
double held_out_auc(Trainer& trainer) {
  const std::vector<TensorStream> streams = stream_state(trainer);
  const auto stream = [&](const char* name) { return *std::ranges::find(streams, name, &TensorStream::name); };
  std::vector<uint32_t> nodes;
  for (const char* name : {graph::kHeldOutTensor, graph::kNonEdgesTensor}) {
    stream(name).write_to([&](Bytes piece) {
      nodes.resize(nodes.size() + piece.size() / sizeof(uint32_t));
      std::ranges::copy(piece, std::as_writable_bytes(std::span(nodes)).last(piece.size()).begin());
    });
  }
  const TensorStream vertex = stream(graph::kVertexTensor);
  const int64_t dim = vertex.shape[1];
  const size_t row_bytes = dim * sizeof(float);
  std::vector<float> rows(nodes.size() * dim);
  size_t first = 0;
  vertex.write_to([&](Bytes piece) {
    for (size_t at = 0; at < nodes.size(); ++at) {
      if (nodes[at] >= first && (nodes[at] - first) * row_bytes < piece.size())
        std::memcpy(&rows[at * dim], &piece[(nodes[at] - first) * row_bytes], row_bytes);
    }
    first += piece.size() / row_bytes;
  });
  std::ranges::generate(nodes, [next = 0U]() mutable { return next++; });
  const size_t edge_ends = 2 * stream(graph::kHeldOutTensor).shape[0];
  return graph::link_auc({{}, dim, rows}, std::span(nodes).first(edge_ends), std::span(nodes).subspan(edge_ends));
}

void train(const Graph& graph, const char* device, std::span<char*> words) {
  constexpr std::string_view kCap = "--gpu-memory=";
  const Family& family = graph::family();
  RunSpec spec{.model = "deepwalk", .devices = device, .settings = family.settings("deepwalk")};
  for (const std::string_view word : words) {
    std::printf("%s ", std::string(word).c_str());
    if (word.starts_with(kCap)) {
      spec.gpu_memory_bytes = parse_gpu_memory(word.substr(kCap.size()));
    } else {
      spec.settings.assign(word);
    }
  }
  const int64_t entries = std::ssize(graph.both_ways.targets);
  const DatasetProfile profile = profile_with(
      GraphSizes{.nodes = graph.nodes(), .edges = graph.edges, .out_entries = entries, .both_ways_entries = entries});
  Resources resources = find_resources(spec, ".");
  resources.disk_bytes.reset();
  const Plan plan = make_plan(spec, family, profile, resources);
  if (!plan.fits) throw InputError(plan.problem);

  const Stopwatch preparing;
  const auto trainer = family.make_trainer(plan.spec, graph, {.device = plan.devices.front(), .blocks = plan.blocks});
  const double prepare_seconds = preparing.seconds();
  const Stopwatch training;
  const StepReport report = trainer->advance(trainer->total_steps());
  const double train_seconds = training.seconds();
  const int64_t device_bytes = plan.devices.front().is_gpu()
                                   ? read_telemetry(plan.devices.front()).used_bytes.value_or(0)
                                   : trainer->held_bytes();
  const Stopwatch scoring;
  const double auc = held_out_auc(*trainer);
  rusage usage{};
  ::getrusage(RUSAGE_SELF, &usage);
  std::printf(
      "| %d blocks | prepared in %.1f s | %.4g pairs in %.2f s | scored in %.1f s | link AUC %.4f | device %s, planned %s "
      "| peak main memory %s\n",
      plan.blocks, prepare_seconds, static_cast<double>(report.samples), train_seconds, scoring.seconds(), auc,
      format_bytes(device_bytes).c_str(), format_bytes(plan.bytes_per_device).c_str(),
      format_bytes(usage.ru_maxrss * 1024).c_str());
  std::fflush(stdout);
}

void run(std::span<char*> words) {
  const Stopwatch generating;
  const Graph graph = planted_graph(std::stoul(words[0]), std::stoll(words[1]));
  std::printf("%ld nodes and %ld edges, generated in %.1f s\n", graph.nodes(), graph.edges, generating.seconds());
  std::fflush(stdout);
  for (auto first = words.begin() + 3;;) {
    const auto last = std::find(first, words.end(), std::string_view("+"));
    train(graph, words[2], {first, last});
    if (last == words.end()) return;
    first = last + 1;
  }
}

}  // namespace
}  // namespace ty

int main(int argc, char** argv) {
  try {
    if (argc < 4)
      throw std::invalid_argument("Usage: large_graph NODES EDGES DEVICE [KEY=VALUE | --gpu-memory=CAP | +]...");
    ty::run({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
  }
}
