#pragma once

#include <QString>

#include "engine/remote/host.h"

class QWidget;

namespace ty::ui {

/// Puts each of ssh's questions in a dialog over the window, and keeps no answer. The field is named "ssh_secret", and
/// the buttons "ssh_accept" and "ssh_decline".
Host::Asker window_asker(QWidget* window, const QString& address);

}  // namespace ty::ui
