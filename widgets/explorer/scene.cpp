#include "widgets/explorer/scene.h"

#include <cmath>

#include "engine/service/messages.h"
#include "engine/service/vectors.h"
#include "widgets/common/text.h"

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

std::shared_ptr<const Scene> Scene::of(PointSet points, Places places, MapMethod method) {
  const std::vector<std::span<const float>> axes(places.axes.begin(), places.axes.end() - (places.is_3d() ? 0 : 1));
  PointSet::Clusters clusters = points.clusters(axes);
  points.add(std::move(clusters.column));
  return std::make_shared<Scene>(Scene{.points = std::move(points),
                                       .places = std::move(places),
                                       .method = method,
                                       .centres = std::move(clusters.centres)});
}

QString Scene::caption(uint32_t row) const {
  constexpr size_t kLongest = 400;
  return to_qt(points.captions()[row].substr(0, kLongest)).simplified();
}

std::shared_ptr<const FilteredPoints> FilteredPoints::of(const Scene& scene, std::span<const PointFilter> filters) {
  const auto filtered = std::make_shared<FilteredPoints>();
  filtered->passes = scene.points.passing(filters);
  filtered->cluster_sizes.resize(scene.centres.size());
  const std::vector<uint32_t>& clusters = scene.clusters().codes;
  for (uint32_t row = 0; row < clusters.size(); ++row) {
    if (filtered->passes[row] == 0) continue;
    filtered->rows.push_back(row);
    if (clusters[row] < scene.centres.size()) ++filtered->cluster_sizes[clusters[row]];
  }
  return filtered;
}

std::shared_ptr<const Scene> make_scene(const VectorService& vectors, const SceneRequest& request, const Call& call) {
  // For up to this many points, UMAP takes only seconds on a CPU.
  constexpr int64_t kFewPoints = 20'000;
  call.report(TY_TEXT("Reading the vectors"), 0);
  PointSet points = vectors.points(run_ref(request.run), call);
  for (const AttachedTable& table : request.tables) {
    try {
      // How its rows match was said when it was attached.
      points = vectors.attach(points, table.file, table.assignments, Progress(call));
    } catch (const InputError& failure) {
      call.notify({TY_TEXT("A table is left out. {0}"), failure});
    }
  }
  if (points.is_map()) return Scene::of(points, Places::of(points.values(), points.dim()));
  MapMethod method = request.method;
  if (method == MapMethod::automatic) method = points.names().size() <= kFewPoints ? MapMethod::umap : MapMethod::pca;
  const std::vector<float> rows = method == MapMethod::umap && points.names().size() > 1
                                      ? vectors.lay_out(run_ref(request.run), points, request.dim, call)
                                      : points.principal_components(request.dim);
  return Scene::of(points, Places::of(rows, request.dim, request.before ? &request.before->places : nullptr), method);
}

}  // namespace ty::ui
