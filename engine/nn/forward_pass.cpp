#include "engine/nn/forward_pass.h"

#include <algorithm>

namespace ty::nn {

ForwardPass::ForwardPass(const Executor& executor, ProgramSpec spec, const WeightArrays& weights)
    : executor_(executor),
      spec_(std::move(spec)),
      program_(executor.compile(spec_, weights)),
      sequence_(executor.engine().prepare(program_.kernels)) {}

std::map<std::string, double> ForwardPass::run(std::span<const uint32_t> rows, const SampleVisitor& visit,
                                               const Progress& progress) const {
  const size_t size = spec_.net.batch_size();
  std::vector<std::vector<float>> values;
  values.reserve(spec_.kept.size());
  for (const ValueId value : spec_.kept) values.emplace_back(count_of(spec_.net.values[value].shape));
  std::vector<std::span<const float>> parts(values.size());
  std::vector<double> totals(program_.totals.size() + 1);
  for (size_t first = 0; first < rows.size();) {
    std::vector<kernels::BatchInfo> batches;
    std::vector<uint32_t> padded;
    for (size_t at = first; at < rows.size() && std::ssize(batches) < executor_.most_batches(); at += size) {
      batches.push_back({.first_sample = static_cast<uint32_t>(at - first),
                         .rows = static_cast<uint32_t>(std::min(size, rows.size() - at))});
      for (size_t row = at; row < at + size; ++row) padded.push_back(rows[row % rows.size()]);
    }
    spec_.source.select(padded);
    const kernels::StepState state = executor_.run(spec_.net, spec_.source, batches, [&](size_t batch) {
      progress.report(TY_TEXT("Running the net"), static_cast<double>(first) / static_cast<double>(rows.size()));
      sequence_->run();
      for (size_t at = 0; at < values.size(); ++at)
        executor_.engine().download(std::as_writable_bytes(std::span(values[at])), program_.kept[at]);
      for (size_t sample = 0; sample < batches[batch].rows; ++sample) {
        for (size_t at = 0; at < values.size(); ++at)
          parts[at] = std::span(values[at]).subspan(sample * (values[at].size() / size), values[at].size() / size);
        visit(rows[first++], parts);
      }
    });
    for (size_t at = 0; at < totals.size(); ++at) totals[at] += state.totals[at] / static_cast<double>(rows.size());
  }
  std::map<std::string, double> means = {{"loss", totals[0]}};
  for (size_t at = 1; at < totals.size(); ++at) means.try_emplace(program_.totals[at - 1], totals[at]);
  return means;
}

}  // namespace ty::nn
