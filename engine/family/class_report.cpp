#include "engine/family/class_report.h"

#include <algorithm>

namespace ty {

ClassReport score_classes(std::vector<std::string> names, const Confusion& confusion) {
  ClassReport report;
  for (const auto& [cell, count] : confusion) {
    report.confusion.push_back({cell.first, cell.second, count});
    while (std::ssize(names) <= std::max(cell.first, cell.second)) names.push_back(std::to_string(names.size()));
  }
  for (std::string& name : names) report.classes.push_back({std::move(name)});
  std::vector<double> right(names.size());
  std::vector<double> guessed(names.size());
  for (const ConfusionCell& cell : report.confusion) {
    report.classes[cell.truth].rows += cell.rows;
    guessed[cell.guess] += static_cast<double>(cell.rows);
    if (cell.truth == cell.guess) right[cell.truth] = static_cast<double>(cell.rows);
  }
  for (size_t at = 0; at < names.size(); ++at) {
    ClassScores& scores = report.classes[at];
    scores.precision = right[at] / std::max(guessed[at], 1.0);
    scores.recall = right[at] / std::max(static_cast<double>(scores.rows), 1.0);
    scores.f1 = 2 * right[at] / std::max(guessed[at] + static_cast<double>(scores.rows), 1.0);
  }
  return report;
}

}  // namespace ty
