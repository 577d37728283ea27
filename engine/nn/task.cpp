#include "engine/nn/task.h"

#include <algorithm>
#include <numeric>

#include "engine/nn/ops/losses.h"

namespace ty::nn {
namespace {

constexpr size_t kMostProbabilityColumns = 20;

}  // namespace

std::string Task::output_name(size_t output) const {
  return output < transform_.names.size() ? transform_.names[output] : std::to_string(output);
}

ValueId Task::add_loss(NetBuilder& builder, ValueId output, ValueId targets) const {
  return builder.add("loss", EuclideanLoss{}, {output, targets});
}

std::vector<float> Task::predict(std::span<const float> output) const {
  std::vector<float> values(output.begin(), output.end());
  for (size_t at = 0; at < values.size(); ++at) {
    if (transform_.kind == OutputTransform::Kind::sigmoid) values[at] = 1 / (1 + std::exp(-values[at]));
    if (at < transform_.scale.size()) values[at] = values[at] * transform_.scale[at] + transform_.offset[at];
  }
  return values;
}

std::vector<std::string> Task::columns(size_t outputs) const {
  std::vector<std::string> names = {"prediction"};
  for (size_t at = 1; at < outputs; ++at) names.push_back("prediction_" + output_name(at));
  return names;
}

void Task::write_prediction(RowWriter& csv, std::span<const float> output) const {
  for (const float value : predict(output)) csv.number(value);
}

void RegressionTask::update(uint32_t /*row*/, std::span<const float> output, std::span<const float> targets) {
  for (size_t at = 0; at < output.size(); ++at, ++values_) {
    const double error = (output[at] - targets[at]) * (transform().scale.empty() ? 1 : transform().scale[at]);
    squared_errors_ += error * error;
    absolute_errors_ += std::abs(error);
  }
}

std::map<std::string, double> RegressionTask::metrics() const {
  return {{"rmse", std::sqrt(squared_errors_ / values_)}, {"mae", absolute_errors_ / values_}};
}

ValueId MultiLabelTask::add_loss(NetBuilder& builder, ValueId output, ValueId targets) const {
  return builder.add("loss", SigmoidLoss{}, {output, targets});
}

void MultiLabelTask::update(uint32_t /*row*/, std::span<const float> output, std::span<const float> targets) {
  for (size_t at = 0; at < output.size(); ++at, ++values_) {
    const bool predicted = output[at] > 0;
    if (targets[at] > 0.5) ++(predicted ? true_positives_ : false_negatives_);
    if (targets[at] <= 0.5 && predicted) ++false_positives_;
  }
}

std::map<std::string, double> MultiLabelTask::metrics() const {
  const double wrong = false_positives_ + false_negatives_;
  return {{"accuracy", 1 - wrong / values_},
          {"micro_f1", 2 * true_positives_ / std::max(2 * true_positives_ + wrong, 1.0)}};
}

std::vector<std::string> MultiLabelTask::columns(size_t outputs) const {
  std::vector<std::string> names = Task::columns(outputs);
  names.insert(names.begin() + 1, "prediction_" + output_name(0));
  return names;
}

void MultiLabelTask::write_prediction(RowWriter& csv, std::span<const float> output) const {
  const std::vector<float> probabilities = predict(output);
  std::vector<std::string> labels;
  for (size_t at = 0; at < probabilities.size(); ++at) {
    if (probabilities[at] > 0.5) labels.push_back(output_name(at));
  }
  csv.text(joined(labels, ";"));
  for (const float probability : probabilities) csv.number(probability);
}

ValueId ClassificationTask::add_loss(NetBuilder& builder, ValueId output, ValueId targets) const {
  return builder.add("loss", SoftmaxLoss{}, {output, targets});
}

void ClassificationTask::update(uint32_t row, std::span<const float> output, std::span<const float> targets) {
  ++rows_;
  classes_ = output.size();
  const auto truth = static_cast<int>(targets[0]);
  if (truth < 0 || truth >= std::ssize(output)) return;
  const auto guess = static_cast<int>(std::ranges::max_element(output) - output.begin());
  ++confusion_[{truth, guess}];
  if (std::ranges::count_if(output, [&](float score) { return score > output[truth]; }) < 5) ++in_top_five_;
  if (guess == truth) ++correct_;
  if (guess != truth) mistakes_.push_back({predict(output)[guess], row, truth, guess});
}

std::map<std::string, double> ClassificationTask::metrics() const {
  std::map<std::string, double> metrics = {{"accuracy", correct_ / rows_}};
  if (classes_ > 10) metrics["top5_accuracy"] = in_top_five_ / rows_;
  return metrics;
}

std::vector<float> ClassificationTask::predict(std::span<const float> output) const {
  std::vector<float> values = Task::predict(output);
  if (transform().kind != OutputTransform::Kind::softmax) return values;
  const float most = std::ranges::max(values);
  for (float& value : values) value = std::exp(value - most);
  const float sum = std::reduce(values.begin(), values.end());
  for (float& value : values) value /= sum;
  return values;
}

std::vector<std::string> ClassificationTask::columns(size_t outputs) const {
  std::vector<std::string> names = {"prediction", "confidence"};
  if (transform().kind != OutputTransform::Kind::softmax || outputs > kMostProbabilityColumns) return names;
  for (size_t at = 0; at < outputs; ++at) names.push_back("probability_" + output_name(at));
  return names;
}

void ClassificationTask::write_prediction(RowWriter& csv, std::span<const float> output) const {
  const std::vector<float> values = predict(output);
  const auto best = std::ranges::max_element(values);
  csv.text(output_name(best - values.begin()));
  csv.number(*best);
  if (transform().kind != OutputTransform::Kind::softmax || values.size() > kMostProbabilityColumns) return;
  for (const float probability : values) csv.number(probability);
}

std::vector<ClassificationTask::Mistake> ClassificationTask::most_confident_mistakes(size_t count) const {
  std::vector<Mistake> worst(std::min(count, mistakes_.size()));
  std::ranges::partial_sort_copy(mistakes_, worst, std::greater(), &Mistake::confidence, &Mistake::confidence);
  return worst;
}

}  // namespace ty::nn
