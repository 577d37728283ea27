#pragma once

#include <QObject>
#include <vector>

#include "engine/service/machine.pb.h"
#include "widgets/common/job.h"

namespace ty::ui {

/// "CPU" or "GPU 0", for the device with that id.
QString device_title(const std::string& id);
/// The share of its memory that is in use, or 0 if that is not known.
double memory_share(const api::Device& device);
inline bool is_gpu(const api::Device& device) { return device.kind() == "gpu"; }

/// Reads every device once a second, off the GUI thread.
class DeviceMonitor : public QObject {
  Q_OBJECT
 public:
  explicit DeviceMonitor(QObject* parent);

  /// The GPUs, then the CPU. It is empty until the first update, and lists the same devices ever after.
  const std::vector<api::Device>& readings() const { return readings_; }
  const api::Text& why_no_gpu() const { return why_no_gpu_; }

 signals:
  void updated();

 private:
  void read();

  std::vector<api::Device> readings_;
  api::Text why_no_gpu_;
  Job* job_ = new Job(this);
};

}  // namespace ty::ui
