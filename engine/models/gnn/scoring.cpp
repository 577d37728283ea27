#include "engine/models/gnn/scoring.h"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "engine/family/class_report.h"
#include "engine/family/label_scores.h"

namespace ty::gnn {

std::unique_ptr<nn::Task> task_of(const Target& target) {
  if (target.classes.empty())
    return std::make_unique<nn::RegressionTask>(
        nn::OutputTransform{.scale = {target.deviation}, .offset = {target.mean}});
  return std::make_unique<nn::ClassificationTask>(
      nn::OutputTransform{.kind = nn::OutputTransform::Kind::softmax, .names = target.classes});
}

Evaluation Answers::score(const RowList& nodes, ScoredSplit split) const {
  const std::unique_ptr<nn::Task> task = task_of(target);
  const bool has_classes = !target.classes.empty();
  const auto count = static_cast<double>(nodes.size());
  std::vector<Outcome> outcomes;
  std::vector<nn::ClassificationTask::Mistake> mistakes;
  Confusion confusion;
  double loss = 0, absolute_errors = 0;
  int64_t unknown = 0;
  Evaluation found;
  for (const uint32_t node : nodes) {
    const std::vector<float> predicted = task->predict(outputs.subspan(node * target.outputs(), target.outputs()));
    const auto guess = static_cast<int>(std::ranges::max_element(predicted) - predicted.begin());
    outcomes.push_back({labels[node], has_classes ? static_cast<float>(guess) : predicted[0], 1, node});
    found.samples.all.push_back({.row = node,
                                 .truth = labels[node],
                                 .guess = outcomes.back().guess,
                                 .confidence = has_classes ? predicted[guess] : 0});
    found.samples.names.emplace_back(names[node]);
    if (!has_classes) {
      loss += std::pow((predicted[0] - labels[node]) / target.deviation, 2) / 2;
      absolute_errors += std::abs(predicted[0] - labels[node]);
      continue;
    }
    const auto truth = static_cast<int>(labels[node]);
    unknown += truth < target.outputs() ? 0 : 1;
    loss -= std::log(std::max(truth < target.outputs() ? predicted[truth] : 0, FLT_MIN));
    ++confusion[{truth, guess}];
    if (guess != truth) mistakes.push_back({predicted[guess], node, truth, guess});
  }

  if (split != ScoredSplit::test) found.metrics["validation_loss"] = loss / count;
  if (!has_classes) {
    found.metrics["rmse"] = std::sqrt(2 * loss / count) * target.deviation;
    found.metrics["mae"] = absolute_errors / count;
    judge_numbers(std::move(outcomes), target.mean, split, std::ssize(nodes), found);
    return found;
  }
  found.metrics["accuracy"] = 1 - static_cast<double>(mistakes.size()) / count;
  found.classes = score_classes(all_classes, confusion);
  std::ranges::stable_sort(mistakes, std::greater(), &nn::ClassificationTask::Mistake::confidence);
  mistakes.resize(std::min(mistakes.size(), kMostMistakes));
  for (const auto& one : mistakes)
    found.classes->mistakes.push_back({std::string(names[one.row]), one.truth, one.guess, one.confidence});
  if (unknown > 0)
    found.notices.emplace_back(TY_TEXT("Nodes of a class that training did not have count as wrong: {0}."), unknown);
  judge_classes(std::move(outcomes), split, std::ssize(nodes), found);
  return found;
}

}  // namespace ty::gnn
