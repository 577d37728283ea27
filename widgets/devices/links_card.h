#pragma once

#include <QFrame>

#include "widgets/common/job.h"

namespace ty::ui {

class Banner;
class DeviceMonitor;
class DevicePicker;

/// How the GPUs are joined, and a test of any set of them.
class LinksCard : public QFrame {
  Q_OBJECT
 public:
  /// The monitor must have its first readings.
  explicit LinksCard(const DeviceMonitor* monitor);

 private:
  void test();

  const DeviceMonitor* monitor_;
  Job* job_ = new Job(this);
  DevicePicker* devices_;
  Banner* outcome_;
};

}  // namespace ty::ui
