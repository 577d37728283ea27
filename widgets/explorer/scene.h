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
  /// For each of the clusters, which are a column of the points, a point at its centre.
  std::vector<uint32_t> centres;

  /// Finds the clusters and names them. It blocks.
  static std::shared_ptr<const Scene> of(PointSet points, Places places, MapMethod method = MapMethod::automatic);
  const PointColumn& clusters() const { return *points.column(PointColumn::Role::cluster); }
  /// Returns the start of a point's caption, on one line.
  QString caption(uint32_t row) const;
};

/// The points that pass the filters. It never changes.
struct FilteredPoints {
  /// It has a 1 for each point that passes, and a 0 for the others.
  std::vector<uint8_t> passes;
  std::vector<uint32_t> rows;
  /// How many points of each cluster pass.
  std::vector<int64_t> cluster_sizes;

  /// It blocks.
  static std::shared_ptr<const FilteredPoints> of(const Scene& scene, std::span<const PointFilter> filters);
};

/// A table that a person has attached to a map. Each assignment is "key=value", for an import option.
struct AttachedTable {
  std::string file;
  std::vector<std::string> assignments;
};

struct SceneRequest {
  std::string run;
  MapMethod method = MapMethod::automatic;
  int dim = 2;
  std::vector<AttachedTable> tables;
  std::shared_ptr<const Scene> before;
};

/// Reads the run's newest good snapshot, and lays its points out. It blocks.
std::shared_ptr<const Scene> make_scene(const VectorService& vectors, const SceneRequest& request, const Call& call);

}  // namespace ty::ui
