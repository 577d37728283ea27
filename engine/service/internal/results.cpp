#include "engine/service/internal/results.h"

#include <algorithm>

#include "engine/workspace/run_files.h"

namespace ty {
namespace {

void put_points(const std::vector<PlotPoint>& points, google::protobuf::RepeatedField<float>* into) {
  for (const PlotPoint& point : points) {
    into->Add(point.x);
    into->Add(point.y);
  }
}

template <class Message>
void store_result(const fs::path& file, int64_t step, Message message) {
  message.set_step(step);
  write_file(file, message.SerializeAsString(), Durability::cached);
}

template <class Message>
std::optional<Message> read_result(const fs::path& file, int64_t step) {
  Message message;
  const bool whole = fs::exists(file) && message.ParseFromString(read_file(file)) && message.has_step();
  return whole && message.step() == step ? std::optional(std::move(message)) : std::nullopt;
}

}  // namespace

bool is_sound(const api::ClassReport& stored) {
  const auto classes = static_cast<uint32_t>(stored.classes_size());
  const auto names_classes = [&](const auto& entry) { return entry.truth() < classes && entry.guess() < classes; };
  const auto has_its_pixels = [](const api::ClassReport::Mistake& entry) {
    if (entry.pixels().empty()) return entry.width() == 0 || entry.height() == 0;
    return (entry.channels() == 1 || entry.channels() == 3) && entry.width() > 0 &&
           int64_t{entry.width()} * entry.height() == std::ssize(entry.pixels()) / entry.channels();
  };
  return std::ranges::all_of(stored.confusion(), names_classes) &&
         std::ranges::all_of(stored.mistakes(), names_classes) &&
         std::ranges::all_of(stored.mistakes(), has_its_pixels);
}

api::ClassReport to_message(const ClassReport& report) {
  api::ClassReport message;
  for (const ClassScores& scores : report.classes) {
    api::ClassReport::Scores& entry = *message.add_classes();
    entry.set_name(scores.name);
    entry.set_rows(scores.rows);
    entry.set_precision(scores.precision);
    entry.set_recall(scores.recall);
    entry.set_f1(scores.f1);
  }
  for (const ConfusionCell& cell : report.confusion) {
    api::ClassReport::Cell& entry = *message.add_confusion();
    entry.set_truth(cell.truth);
    entry.set_guess(cell.guess);
    entry.set_rows(cell.rows);
  }
  for (const Mistake& mistake : report.mistakes) {
    api::ClassReport::Mistake& entry = *message.add_mistakes();
    entry.set_sample(mistake.sample);
    entry.set_truth(mistake.truth);
    entry.set_guess(mistake.guess);
    entry.set_confidence(mistake.confidence);
    entry.set_width(mistake.picture.width);
    entry.set_height(mistake.picture.height);
    entry.set_channels(mistake.picture.channels);
    entry.mutable_pixels()->assign(mistake.picture.pixels.begin(), mistake.picture.pixels.end());
  }
  return message;
}

api::Explanation to_message(const Explanation& explanation) {
  api::Explanation message;
  for (const FeatureEffect& feature : explanation.features) {
    api::Explanation::Feature& entry = *message.add_features();
    entry.set_name(feature.name);
    entry.set_importance(feature.importance);
    entry.set_mean_shap(feature.mean_effect);
    put_points(feature.effects, entry.mutable_effects());
    entry.mutable_categories()->Add(feature.categories.begin(), feature.categories.end());
  }
  message.set_target(explanation.target);
  put_points(explanation.roc, message.mutable_roc());
  put_points(explanation.residuals, message.mutable_residuals());
  return message;
}

void store_results(const RunFolder& folder, int64_t step, const Evaluation& evaluation) {
  if (evaluation.classes) store_result(folder.path() / run_files::kClasses, step, to_message(*evaluation.classes));
  if (evaluation.explanation)
    store_result(folder.path() / run_files::kExplanation, step, to_message(*evaluation.explanation));
}

std::optional<api::ClassReport> read_class_report(const RunFolder& folder, int64_t step) {
  std::optional<api::ClassReport> report = read_result<api::ClassReport>(folder.path() / run_files::kClasses, step);
  if (report && !is_sound(*report)) report.reset();
  return report;
}

std::optional<api::Explanation> read_explanation(const RunFolder& folder, int64_t step) {
  return read_result<api::Explanation>(folder.path() / run_files::kExplanation, step);
}

}  // namespace ty
