#include "engine/family/explanation.h"

#include "engine/family/explanation.pb.h"
#include "engine/workspace/run_files.h"

namespace ty {
namespace {

using StoredPoints = google::protobuf::RepeatedField<float>;

void store_points(const std::vector<PlotPoint>& points, StoredPoints& stored) {
  for (const PlotPoint& point : points) {
    stored.Add(point.x);
    stored.Add(point.y);
  }
}

std::vector<PlotPoint> points_of(const StoredPoints& stored) {
  std::vector<PlotPoint> points;
  for (int at = 1; at < stored.size(); at += 2) points.push_back({stored[at - 1], stored[at]});
  return points;
}

}  // namespace

void write_explanation(const RunFolder& folder, int64_t step, const Explanation& explanation) {
  proto::StoredExplanation stored;
  for (const FeatureEffect& feature : explanation.features) {
    proto::StoredExplanation::Feature& entry = *stored.add_features();
    entry.set_name(feature.name);
    entry.set_importance(feature.importance);
    entry.set_mean_effect(feature.mean_effect);
    store_points(feature.effects, *entry.mutable_effects());
  }
  stored.set_target(explanation.target);
  store_points(explanation.roc, *stored.mutable_roc());
  store_points(explanation.residuals, *stored.mutable_residuals());
  stored.set_step(step);
  write_file(folder.path() / run_files::kExplanation, stored.SerializeAsString(), Durability::cached);
}

std::optional<Explanation> read_explanation(const RunFolder& folder, int64_t step) {
  const fs::path file = folder.path() / run_files::kExplanation;
  proto::StoredExplanation stored;
  if (!fs::exists(file) || !stored.ParseFromString(read_file(file)) || !stored.has_step() || stored.step() != step)
    return std::nullopt;
  Explanation explanation{{}, stored.target(), points_of(stored.roc()), points_of(stored.residuals())};
  for (const proto::StoredExplanation::Feature& entry : stored.features()) {
    explanation.features.push_back({entry.name(), entry.importance(), entry.mean_effect(), points_of(entry.effects())});
  }
  return explanation;
}

}  // namespace ty
