#pragma once

#include <QString>
#include <array>
#include <string>

#include "engine/service/point_set.h"

namespace ty {
class VectorService;
struct Call;
}  // namespace ty

namespace ty::ui {

/// Where points lie on a map: around the origin, and nearly all within 1 of it. A flat map has no third axis.
struct Places {
  std::array<std::vector<float>, 3> axes;

  /// From rows of `dim` numbers. An axis is mirrored if that makes it more like the one of `before`.
  static Places of(std::span<const float> rows, int64_t dim, const Places* before = nullptr);
  size_t size() const { return axes[0].size(); }
  bool is_3d() const { return !axes[2].empty(); }
};

enum class MapMethod { automatic, umap, pca };

/// One snapshot's points, ready to draw. It never changes, so threads share it.
struct Scene {
  PointSet points;
  Places places;
  MapMethod method = MapMethod::automatic;  ///< Stays automatic for a run that is a map already.
};

struct SceneRequest {
  std::string run;
  MapMethod method = MapMethod::automatic;
  int dim = 2;
  std::shared_ptr<const Scene> before;
};

/// Reads the run's newest good snapshot, and lays its points out. It blocks.
std::shared_ptr<const Scene> make_scene(const VectorService& vectors, const SceneRequest& request, const Call& call);

}  // namespace ty::ui
