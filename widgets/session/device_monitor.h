#pragma once

#include <QObject>
#include <vector>

#include "engine/device/devices.h"

namespace ty::ui {

class Job;

struct DeviceReading {
  Device device;
  Telemetry telemetry;

  /// "CPU" or "GPU 0".
  QString title() const;
  /// The share of its memory that is in use, or 0 if that is not known.
  double memory_share() const;
};

/// Reads every device once a second, off the GUI thread.
class DeviceMonitor : public QObject {
  Q_OBJECT
 public:
  explicit DeviceMonitor(QObject* parent);

  /// The GPUs, then the CPU. It is empty until the first update, and lists the same devices ever after.
  const std::vector<DeviceReading>& readings() const { return readings_; }
  const Text& why_no_gpu() const { return why_no_gpu_; }

 signals:
  void updated();

 private:
  void read();

  std::vector<DeviceReading> readings_;
  Text why_no_gpu_;
  Job* job_;
};

}  // namespace ty::ui
