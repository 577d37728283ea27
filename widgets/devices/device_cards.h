#pragma once

#include <QWidget>
#include <vector>

#include "widgets/session/session.h"

namespace ty::ui {

class DeviceCard;

/// A live card for each device of one machine, after that of the links between its GPUs.
class DeviceCards : public QWidget {
 public:
  explicit DeviceCards(const Session& session);

 private:
  void show_readings();

  const Session& session_;
  std::vector<std::string> ids_;
  std::vector<DeviceCard*> cards_;
};

}  // namespace ty::ui
