#pragma once

#include <vector>

#include "widgets/common/page.h"

namespace ty::ui {

class DeviceCard;
class DeviceMonitor;

/// A live card for each GPU and for the CPU, and why there is no GPU if there is none.
class DevicesPage : public Page {
  Q_OBJECT
 public:
  explicit DevicesPage(const DeviceMonitor* monitor);

 private:
  void show_readings(const DeviceMonitor& monitor);

  Banner* why_no_gpu_;
  QBoxLayout* list_;
  std::vector<DeviceCard*> cards_;
};

}  // namespace ty::ui
