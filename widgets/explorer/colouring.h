#pragma once

#include <QRgb>

#include "widgets/explorer/scene.h"

namespace ty::ui {

enum class ColourBy { label, degree, cluster };

struct Colouring {
  std::vector<QRgb> colours;  ///< There is one for each point.
  std::vector<std::pair<QString, QRgb>> legend;
};

/// The points must have what is asked for. It blocks.
std::shared_ptr<const Colouring> colour_points(const PointSet& points, ColourBy by, const Progress& progress);

}  // namespace ty::ui
