#pragma once

#include <QObject>
#include <memory>
#include <vector>

#include "engine/service/devices.h"
#include "widgets/common/job.h"

class QTimer;

namespace ty::ui {

/// "CPU" or "GPU 0", for the device with that id.
QString device_title(const std::string& id);
/// The share of its memory that is in use, or 0 if that is not known.
double memory_share(const api::Device& device);
inline bool is_gpu(const api::Device& device) { return device.kind() == "gpu"; }
std::vector<std::string> ids_of(const std::vector<api::Device>& devices);
std::vector<std::string> ids_of(const std::vector<api::Partition>& partitions);

/// Reads every device of a machine once a second, off the GUI thread.
class DeviceMonitor : public QObject {
  Q_OBJECT
 public:
  DeviceMonitor(std::shared_ptr<const DeviceService> service, QObject* parent);

  const std::shared_ptr<const DeviceService>& service() const { return service_; }
  void stop();

  /// The GPUs, then the CPU. It is empty until the first update, and a server may come back with others.
  const std::vector<api::Device>& readings() const { return readings_; }
  /// A login node of Slurm has one of these two.
  const std::vector<api::Partition>& partitions() const { return partitions_; }
  const api::Text& why_no_partition() const { return why_no_partition_; }
  /// Counts the devices in a few words.
  QString summary() const;
  /// Why each unusable GPU is left out or, if there is no GPU at all, why not.
  const std::vector<api::Text>& missing_gpus() const { return missing_gpus_; }

 signals:
  void updated();

 private:
  void read();

  std::shared_ptr<const DeviceService> service_;
  QTimer* timer_;
  std::vector<api::Device> readings_;
  std::vector<api::Partition> partitions_;
  api::Text why_no_partition_;
  std::vector<api::Text> missing_gpus_;
  Job* job_ = new Job(this);
};

}  // namespace ty::ui
