#pragma once

#include <QRgb>

#include "widgets/explorer/scene.h"

namespace ty::ui {

inline constexpr QRgb kUnlabelledColour = 0x9AA3B0;

/// The points' colours by one of their columns. It never changes.
struct Colouring {
  /// The column's key and its title.
  std::string column;
  QString title;
  /// Each point has a colour, and the number of its entry in the legend. One without a value has a number past them.
  std::vector<QRgb> colours;
  std::vector<uint32_t> entries;
  /// These are the first entries, of `entry_count`.
  std::vector<std::pair<QString, QRgb>> legend;
  uint32_t entry_count = 0;
  /// Points of this colour matter least, and must not hide the others.
  QRgb behind = kUnlabelledColour;
};

/// Colours by the column with that key, else by label, else by cluster. It blocks.
std::shared_ptr<const Colouring> colour_points(const PointSet& points, const std::string& column);

/// Returns a cell of the column as the screen shows it.
QString value_text(const PointColumn& column, uint32_t row);

}  // namespace ty::ui
