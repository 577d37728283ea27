#pragma once

#include <functional>

class QWidget;

namespace ty::ui {

/// Calls `poll` whenever `widget` appears, and then at intervals until it is hidden.
void poll_while_shown(QWidget* widget, int interval_ms, std::function<void()> poll);

}  // namespace ty::ui
