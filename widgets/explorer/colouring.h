#pragma once

#include <QRgb>

#include "widgets/explorer/scene.h"

namespace ty::ui {

/// `column` is the first of the points' columns, and the values after it are the others.
enum class ColourBy : int { label, degree, cluster, column };

inline ColourBy colour_by_column(size_t index) {
  return static_cast<ColourBy>(static_cast<size_t>(ColourBy::column) + index);
}
inline size_t column_of(ColourBy by) { return static_cast<size_t>(by) - static_cast<size_t>(ColourBy::column); }

struct Colouring {
  std::vector<QRgb> colours;  ///< There is one for each point.
  std::vector<std::pair<QString, QRgb>> legend;
};

/// The points must have what is asked for. It blocks.
std::shared_ptr<const Colouring> colour_points(const PointSet& points, ColourBy by, const Progress& progress);

}  // namespace ty::ui
