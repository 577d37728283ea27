#include "engine/service/point_set.h"

#include "engine/export/map_picture.h"
#include "engine/family/point_shapes.h"
#include "engine/family/points.h"

namespace ty {

PointSet::PointSet(Points points, int64_t step, std::vector<Column> columns)
    : points_(std::make_shared<const Points>(std::move(points))),
      columns_(std::make_shared<const std::vector<Column>>(std::move(columns))),
      step_(step) {}

Names PointSet::names() const { return points_->names; }
int64_t PointSet::dim() const { return points_->dim; }
std::span<const float> PointSet::values() const { return points_->values; }
bool PointSet::is_map() const { return points_->is_map; }
std::span<const uint32_t> PointSet::labels() const { return points_->labels; }
Names PointSet::label_names() const { return points_->label_names; }
std::string_view PointSet::label(int64_t row) const { return points_->label(row); }
std::span<const float> PointSet::degrees() const { return points_->degrees; }
bool PointSet::has_pictures() const { return points_->picture != nullptr; }
Thumbnail PointSet::picture(int64_t row) const { return points_->picture(row); }

std::vector<uint32_t> PointSet::search(std::string_view text, size_t most) const {
  return search_names(names(), text, most);
}

std::vector<PointSet::Neighbour> PointSet::neighbours(int64_t row, int64_t count) const {
  std::vector<Neighbour> found;
  for (const auto& one : neighbours_of(*points_, row, count))
    found.push_back({static_cast<uint32_t>(one.row), one.score});
  return found;
}

std::vector<uint32_t> PointSet::clusters(int count, const Progress& progress) const {
  return clusters_of({values(), dim(), !is_map()}, count, progress);
}

std::vector<float> PointSet::principal_components(int count) const {
  return ty::principal_components({values(), dim(), true}, count);
}

uint32_t colour_of_label(uint32_t rank) { return label_colour(rank); }

}  // namespace ty
