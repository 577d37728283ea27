#include "engine/models/network/scoring.h"

#include <algorithm>

namespace ty::network {

std::unique_ptr<nn::Task> make_task(const Recipe& recipe, const TrainedData& data) {
  const CaffeNet& net = recipe.test;
  const TargetUnits units = data.units();
  nn::OutputTransform transform{.scale = units.scale, .offset = units.offset};
  TargetKind kind = TargetKind::none;
  for (const Layer& layer : net.layers) {
    if (layer.inputs.size() != 2 || layer.inputs[0] != net.output()) continue;
    const nn::Operation& op = layer.operation;
    if (op.is<nn::SoftmaxLoss>()) transform.kind = nn::OutputTransform::Kind::softmax;
    if (op.is<nn::SigmoidLoss>()) transform.kind = nn::OutputTransform::Kind::sigmoid;
    if (!net.takes_targets() || layer.inputs[1] != net.inputs[1]) continue;
    if (op.is<nn::SoftmaxLoss>() || op.is<nn::HingeLoss>() || op.is<nn::Accuracy>()) {
      kind = TargetKind::one_class;
    } else if (count_of(net.values[net.output()].shape, 1) == recipe.data.target_width()) {
      kind = op.is<nn::SigmoidLoss>() ? TargetKind::several_labels : TargetKind::numbers;
    }
  }
  if (kind == TargetKind::none) return std::make_unique<nn::Task>(transform);
  transform.names = data.output_names;
  if (kind == TargetKind::one_class) return std::make_unique<nn::ClassificationTask>(transform);
  if (kind == TargetKind::several_labels) return std::make_unique<nn::MultiLabelTask>(transform);
  return std::make_unique<nn::RegressionTask>(transform);
}

std::vector<MetricInfo> task_metrics() {
  return {common_metrics::validation_loss(),
          common_metrics::accuracy(),
          common_metrics::micro_f1(),
          common_metrics::rmse(),
          common_metrics::mae(),
          common_metrics::r2(),
          common_metrics::on_validation(common_metrics::accuracy()),
          common_metrics::on_validation(common_metrics::rmse()),
          {.key = "top5_accuracy", .label = TY_TEXT("Top-5 accuracy"), .format = MetricFormat::percentage}};
}

Metrics all_metrics(const nn::Task& task, const Metrics& from_net) {
  Metrics metrics = task.metrics();
  for (const auto& [name, value] : from_net) {
    if (!metrics.contains(name)) metrics["validation_" + name] = value;
  }
  return metrics;
}

void Outcomes::add(uint32_t unit, std::span<const float> output, std::span<const float> targets) {
  ++samples_;
  if (dynamic_cast<const nn::ClassificationTask*>(&task_) != nullptr) {
    outcomes_.push_back({.truth = targets[0],
                         .guess = static_cast<float>(std::ranges::max_element(output) - output.begin()),
                         .unit = unit});
    return;
  }
  const bool has_flags = dynamic_cast<const nn::MultiLabelTask*>(&task_) != nullptr;
  if (!has_flags && dynamic_cast<const nn::RegressionTask*>(&task_) == nullptr) return;
  const std::vector<float>& scales = task_.transform().scale;
  for (uint32_t at = 0; at < output.size(); ++at) {
    const float scale = scales.empty() ? 1 : scales[at];
    outcomes_.push_back({.truth = has_flags ? static_cast<float>(targets[at] > 0.5) : targets[at] * scale,
                         .guess = has_flags ? static_cast<float>(output[at] > 0) : output[at] * scale,
                         .unit = unit,
                         .output = at});
  }
}

void Outcomes::judge(const ScoredRows& scored, Evaluation& result) {
  if (dynamic_cast<const nn::RegressionTask*>(&task_) == nullptr)
    return judge_classes(std::move(outcomes_), scored.split, samples_, result);
  // The mean is standardised, as the targets were.
  const std::vector<float>& scales = task_.transform().scale;
  const bool has_mean = scored.trained_mean && scales.size() == 1;
  judge_numbers(std::move(outcomes_), has_mean ? std::optional(*scored.trained_mean * scales[0]) : std::nullopt,
                scored.split, samples_, result);
}

}  // namespace ty::network
