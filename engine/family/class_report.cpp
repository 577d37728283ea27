#include "engine/family/class_report.h"

#include <algorithm>

#include "engine/family/class_report.pb.h"
#include "engine/workspace/run_files.h"

namespace ty {
namespace {

using Stored = proto::StoredClassReport;

bool is_sound(const Stored& stored) {
  const auto classes = static_cast<uint32_t>(stored.classes_size());
  const auto names_classes = [&](const auto& entry) { return entry.truth() < classes && entry.guess() < classes; };
  const auto has_its_pixels = [](const Stored::Mistake& entry) {
    if (entry.pixels().empty()) return entry.width() == 0 || entry.height() == 0;
    return (entry.channels() == 1 || entry.channels() == 3) && entry.width() > 0 &&
           int64_t{entry.width()} * entry.height() == std::ssize(entry.pixels()) / entry.channels();
  };
  return std::ranges::all_of(stored.confusion(), names_classes) &&
         std::ranges::all_of(stored.mistakes(), names_classes) &&
         std::ranges::all_of(stored.mistakes(), has_its_pixels);
}

}  // namespace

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

void write_class_report(const RunFolder& folder, int64_t step, const ClassReport& report) {
  Stored stored;
  for (const ClassScores& scores : report.classes) {
    Stored::Scores& entry = *stored.add_classes();
    entry.set_name(scores.name);
    entry.set_rows(scores.rows);
    entry.set_precision(scores.precision);
    entry.set_recall(scores.recall);
    entry.set_f1(scores.f1);
  }
  for (const ConfusionCell& cell : report.confusion) {
    Stored::Cell& entry = *stored.add_confusion();
    entry.set_truth(cell.truth);
    entry.set_guess(cell.guess);
    entry.set_rows(cell.rows);
  }
  for (const Mistake& mistake : report.mistakes) {
    Stored::Mistake& entry = *stored.add_mistakes();
    entry.set_sample(mistake.sample);
    entry.set_truth(mistake.truth);
    entry.set_guess(mistake.guess);
    entry.set_confidence(mistake.confidence);
    entry.set_width(mistake.picture.width);
    entry.set_height(mistake.picture.height);
    entry.set_channels(mistake.picture.channels);
    entry.mutable_pixels()->assign(mistake.picture.pixels.begin(), mistake.picture.pixels.end());
  }
  stored.set_step(step);
  write_file(folder.path() / run_files::kClasses, stored.SerializeAsString(), Durability::cached);
}

std::optional<ClassReport> read_class_report(const RunFolder& folder, int64_t step) {
  const fs::path file = folder.path() / run_files::kClasses;
  Stored stored;
  if (!fs::exists(file) || !stored.ParseFromString(read_file(file))) return std::nullopt;
  if (!stored.has_step() || stored.step() != step || !is_sound(stored)) return std::nullopt;

  ClassReport report;
  for (const Stored::Scores& entry : stored.classes()) {
    report.classes.push_back({entry.name(), entry.rows(), entry.precision(), entry.recall(), entry.f1()});
  }
  for (const Stored::Cell& entry : stored.confusion()) {
    report.confusion.push_back({static_cast<int>(entry.truth()), static_cast<int>(entry.guess()), entry.rows()});
  }
  for (const Stored::Mistake& entry : stored.mistakes()) {
    Thumbnail picture{
        {}, entry.width(), entry.height(), entry.channels(), {entry.pixels().begin(), entry.pixels().end()}};
    report.mistakes.push_back({entry.sample(), static_cast<int>(entry.truth()), static_cast<int>(entry.guess()),
                               entry.confidence(), std::move(picture)});
  }
  return report;
}

}  // namespace ty
