#pragma once

class QStyle;

namespace ty::ui {

/// Fusion with flat ticks and no stock icons. The caller owns it. resources/themes/widgets.qss does the rest.
QStyle* make_style();

}  // namespace ty::ui
