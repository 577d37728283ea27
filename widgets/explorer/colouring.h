#pragma once

#include <QRgb>

#include "widgets/explorer/scene.h"

namespace ty::ui {

enum class ColourBy { label, degree, cluster };

struct Colouring {
  std::vector<QRgb> colours;  ///< One a point.
  std::vector<std::pair<QString, QRgb>> legend;
};

/// The points must have what is asked for. It blocks.
std::shared_ptr<const Colouring> colour_points(const Points& points, ColourBy by, const Progress& progress);

}  // namespace ty::ui
