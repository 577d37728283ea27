#include "widgets/explorer/scene.h"

#include <cmath>

#include "engine/service/messages.h"
#include "engine/service/vectors.h"

namespace ty::ui {

Places Places::of(std::span<const float> rows, int64_t dim, const Places* before) {
  const int64_t count = std::ssize(rows) / dim;
  // The scale leaves out a few outliers, which would make all the other points small.
  const int64_t outliers = count / 500;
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
    const float low = ranked(outliers);
    const float half = ranked(count - 1 - outliers) / 2 - low / 2;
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

std::shared_ptr<const Scene> make_scene(const VectorService& vectors, const SceneRequest& request, const Call& call) {
  // For up to this many points, UMAP takes only seconds on a CPU.
  constexpr int64_t kFewPoints = 20'000;
  call.report(TY_TEXT("Reading the vectors"), 0);
  const auto scene = std::make_shared<Scene>(Scene{vectors.points(run_ref(request.run), call)});
  const PointSet& points = scene->points;
  if (points.is_map()) {
    scene->places = Places::of(points.values(), points.dim());
    return scene;
  }
  scene->method = request.method;
  if (request.method == MapMethod::automatic)
    scene->method = points.names().size() <= kFewPoints ? MapMethod::umap : MapMethod::pca;
  const std::vector<float> rows = scene->method == MapMethod::umap && points.names().size() > 1
                                      ? vectors.lay_out(run_ref(request.run), points, request.dim, call)
                                      : points.principal_components(request.dim);
  scene->places = Places::of(rows, request.dim, request.before ? &request.before->places : nullptr);
  return scene;
}

}  // namespace ty::ui
