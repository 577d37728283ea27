#include "widgets/explorer/scene.h"

#include <cmath>
#include <numeric>

#include "engine/family/point_shapes.h"

namespace ty::ui {

Places Places::of(std::span<const float> rows, int64_t dim, const Places* before) {
  const int64_t count = std::ssize(rows) / dim;
  // A few strays must not make all the others small.
  const int64_t strays = count / 500;
  Places places;
  float reach = 1e-20F;
  for (int64_t axis = 0; axis < dim; ++axis) {
    std::vector<float>& values = places.axes.at(axis);
    values.reserve(count);
    for (int64_t row = 0; row < count; ++row)
      values.push_back(std::isfinite(rows[row * dim + axis]) ? rows[row * dim + axis] : 0);
    std::vector<float> sorted = values;
    const auto ranked = [&](int64_t rank) {
      return std::ranges::nth_element(sorted, sorted.begin() + rank), sorted[rank];
    };
    const float low = ranked(strays);
    const float half = ranked(count - 1 - strays) / 2 - low / 2;
    reach = std::max(reach, half);
    for (float& value : values) value -= low + half;
  }
  for (int64_t axis = 0; axis < dim; ++axis) {
    std::vector<float>& values = places.axes.at(axis);
    const bool mirrored = before != nullptr && before->axes.at(axis).size() == values.size() &&
                          std::inner_product(values.begin(), values.end(), before->axes.at(axis).begin(), 0.0) < 0;
    for (float& value : values) value /= mirrored ? -reach : reach;
  }
  return places;
}

std::shared_ptr<const Scene> make_scene(const Workbench& workbench, const SceneRequest& request,
                                        const Progress& progress) {
  // Up to here a map by neighbours takes seconds on a CPU.
  constexpr int64_t kFewPoints = 20'000;
  progress.report(TY_TEXT("Reading the vectors"), 0);
  const OpenedModel opened = workbench.open_snapshot(request.run, std::nullopt, progress);
  const auto scene =
      std::make_shared<Scene>(Scene{.points = points_of(*opened.model, progress), .step = opened.header.step});
  Points& points = scene->points;
  points.notices.insert(points.notices.begin(), opened.notices.begin(), opened.notices.end());
  if (points.is_map) {
    scene->places = Places::of(points.values, points.dim);
    return scene;
  }
  scene->method = request.method;
  if (request.method == MapMethod::automatic)
    scene->method = points.names.size() <= kFewPoints ? MapMethod::neighbours : MapMethod::components;
  const std::vector<float> rows =
      scene->method == MapMethod::neighbours && points.names.size() > 1
          ? workbench.lay_out(points, request.dim,
                              device_for_model(workbench.run_spec(request.run).devices, points.notices), progress)
          : principal_components({points.values, points.dim, true}, request.dim);
  scene->places = Places::of(rows, request.dim, request.before ? &request.before->places : nullptr);
  return scene;
}

}  // namespace ty::ui
