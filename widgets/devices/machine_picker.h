#pragma once

#include <QWidget>
#include <map>

#include "widgets/session/session.h"

class QLabel;

namespace ty::ui {

class DevicePicker;

/// The devices of every machine, each under its name. Only those of one machine can be checked.
class MachinePicker : public QWidget {
  Q_OBJECT
 public:
  explicit MachinePicker(const Machines* machines);

  /// The machine whose devices are checked, and those.
  const Session& machine() const { return *chosen_; }
  DevicePicker* devices() const { return parts_.at(chosen_).devices; }
  /// Checks the machine's best device, unless it is the chosen one already. It emits no signal.
  void move_to(const Session& session);

 signals:
  /// It comes before changed().
  void machine_changed();
  void changed();

 private:
  struct Part {
    QWidget* box;
    QWidget* head;
    QLabel* state;
    DevicePicker* devices;
  };

  void add(const Session& session);
  void remove(const Session& session);
  void show_links();

  const Machines* machines_;
  const Session* chosen_;
  std::map<const Session*, Part> parts_;
};

}  // namespace ty::ui
