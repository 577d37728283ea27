#pragma once

#include "widgets/common/page.h"
#include "widgets/session/session.h"

class QLineEdit;

namespace ty::ui {

/// The servers, a field that adds one ("server_address"), and a live card for each device of each machine.
class DevicesPage : public Page {
  Q_OBJECT
 public:
  explicit DevicesPage(Machines* machines);

 private:
  void add_server();
  void show_machine(const Session& session);
  void show_summary();

  Machines* machines_;
  QLineEdit* address_;
  Banner* why_no_gpu_;
  QBoxLayout* servers_;
  QBoxLayout* sections_;
};

}  // namespace ty::ui
