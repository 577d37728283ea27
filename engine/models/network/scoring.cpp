#include "engine/models/network/scoring.h"

#include <algorithm>
#include <numeric>

#include "engine/models/network/draws.h"

namespace ty::network {

Pass::Pass(const Machine& machine, Feeder& feeder, const InputPlan& input, const ProgramSpec& spec,
           const WeightArrays& weights)
    : machine_(machine),
      feeder_(feeder),
      input_(input),
      net_(spec.net),
      kept_(spec.kept),
      program_(compile(spec, machine.wiring(feeder, weights), machine.arena())),
      sequence_(machine.engine().prepare(program_.ops)) {}

Metrics Pass::run(std::span<const uint32_t> rows, const SampleVisitor& visit, const Progress& progress) const {
  const size_t size = net_.input_shape()[0];
  std::vector<std::vector<float>> values;
  values.reserve(kept_.size());
  for (const int blob : kept_) values.emplace_back(count_of(net_.blobs[blob].shape));
  std::vector<std::span<const float>> parts(values.size());
  std::vector<double> totals(program_.totals.size() + 1);
  for (size_t first = 0; first < rows.size();) {
    Batches batches;
    for (size_t at = first; at < rows.size() && std::ssize(batches.beats) < machine_.most_batches(); at += size) {
      batches.beats.push_back({.first_draw = static_cast<uint32_t>(at - first),
                               .rows = static_cast<uint32_t>(std::min(size, rows.size() - at))});
      for (size_t row = at; row < at + size; ++row) batches.draws.push_back(centred(input_, rows[row % rows.size()]));
    }
    const ops::Clock clock = machine_.play(net_, feeder_, batches, [&](size_t beat) {
      progress.report(TY_TEXT("Running the net"), static_cast<double>(first) / static_cast<double>(rows.size()));
      sequence_->run();
      for (size_t at = 0; at < values.size(); ++at)
        machine_.engine().download(std::as_writable_bytes(std::span(values[at])), program_.kept[at]);
      for (size_t sample = 0; sample < batches.beats[beat].rows; ++sample) {
        for (size_t at = 0; at < values.size(); ++at)
          parts[at] = std::span(values[at]).subspan(sample * (values[at].size() / size), values[at].size() / size);
        visit(rows[first++], parts);
      }
    });
    for (size_t at = 0; at < totals.size(); ++at) totals[at] += clock.totals[at] / static_cast<double>(rows.size());
  }
  Metrics metrics = {{"loss", totals[0]}};
  for (size_t at = 1; at < totals.size(); ++at) metrics.try_emplace(program_.totals[at - 1], totals[at]);
  return metrics;
}

Reading::Reading(const Recipe& recipe, TargetUnits units) {
  const Net& net = recipe.test;
  const std::vector<int>& fed = net.layers[0].tops;
  const int64_t width = count_of(net.blobs[net.output].shape, 1);
  for (const Layer& layer : net.layers) {
    if (layer.bottoms.size() != 2 || layer.bottoms[0] != net.output) continue;
    const auto is = [&]<class How>(How) { return std::holds_alternative<How>(layer.operation); };
    if (is(SoftmaxLoss())) transform.kind = OutputTransform::Kind::softmax;
    if (is(SigmoidLoss())) transform.kind = OutputTransform::Kind::sigmoid;
    if (fed.size() < 2 || layer.bottoms[1] != fed[1]) continue;
    if (is(SoftmaxLoss()) || is(HingeLoss()) || is(Accuracy())) {
      kind = TargetKind::one_class;
    } else if (width == recipe.data.target_width()) {
      kind = is(SigmoidLoss()) ? TargetKind::several_labels : TargetKind::numbers;
    }
  }
  transform.scale = std::move(units.scale);
  transform.offset = std::move(units.offset);
}

std::vector<float> Reading::operator()(std::span<const float> output) const {
  std::vector<float> values(output.begin(), output.end());
  if (transform.kind == OutputTransform::Kind::softmax && kind == TargetKind::one_class) {
    const float most = std::ranges::max(values);
    for (float& value : values) value = std::exp(value - most);
    const float sum = std::reduce(values.begin(), values.end());
    for (float& value : values) value /= sum;
  } else if (transform.kind == OutputTransform::Kind::sigmoid) {
    for (float& value : values) value = 1 / (1 + std::exp(-value));
  }
  for (size_t at = 0; at < values.size() && at < transform.scale.size(); ++at)
    values[at] = values[at] * transform.scale[at] + transform.offset[at];
  return values;
}

void Judge::add(uint32_t row, std::span<const float> output, std::span<const float> targets) {
  ++rows_;
  width_ = output.size();
  if (reading_.kind == TargetKind::one_class) {
    const auto truth = static_cast<int>(targets[0]);
    if (truth < 0 || truth >= std::ssize(output)) return;
    const auto guess = static_cast<int>(std::ranges::max_element(output) - output.begin());
    ++confusion_[{truth, guess}];
    if (std::ranges::count_if(output, [&](float score) { return score > output[truth]; }) < 5) ++in_top_five_;
    hits_ += guess == truth ? 1 : 0;
    if (guess != truth) misses_.push_back({reading_(output)[guess], row, truth, guess});
    return;
  }
  for (size_t at = 0; at < output.size() && reading_.kind != TargetKind::none; ++at) {
    const bool said = output[at] > 0;
    if (targets[at] > 0.5) ++(said ? hits_ : overlooked_);
    if (targets[at] <= 0.5 && said) ++false_alarms_;
    const double miss =
        (output[at] - targets[at]) * (reading_.transform.scale.empty() ? 1 : reading_.transform.scale[at]);
    squares_ += miss * miss;
    distances_ += std::abs(miss);
  }
}

Metrics Judge::metrics(const Metrics& from_net) const {
  Metrics metrics;
  const double values = rows_ * static_cast<double>(width_);
  if (reading_.kind == TargetKind::one_class) {
    metrics["accuracy"] = hits_ / rows_;
    if (width_ > 10) metrics["top5_accuracy"] = in_top_five_ / rows_;
  } else if (reading_.kind == TargetKind::several_labels) {
    metrics["accuracy"] = 1 - (false_alarms_ + overlooked_) / values;
    metrics["micro_f1"] = 2 * hits_ / std::max(2 * hits_ + false_alarms_ + overlooked_, 1.0);
  } else if (reading_.kind == TargetKind::numbers) {
    metrics["rmse"] = std::sqrt(squares_ / values);
    metrics["mae"] = distances_ / values;
  }
  for (const auto& [name, value] : from_net) {
    if (!metrics.contains(name)) metrics["validation_" + name] = value;
  }
  return metrics;
}

ClassReport Judge::report(std::vector<std::string> names, std::vector<uint32_t>& rows) const {
  ClassReport report = score_classes(std::move(names), confusion_);
  std::vector<Miss> worst(std::min(kMostMistakes, misses_.size()));
  std::ranges::partial_sort_copy(misses_, worst, std::greater(), &Miss::confidence, &Miss::confidence);
  for (const Miss& miss : worst) {
    report.mistakes.push_back({"", miss.truth, miss.guess, std::clamp(miss.confidence, 0.0F, 1.0F)});
    rows.push_back(miss.row);
  }
  return report;
}

}  // namespace ty::network
