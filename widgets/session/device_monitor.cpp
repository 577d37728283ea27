#include "widgets/session/device_monitor.h"

#include <QTimer>

#include "widgets/common/job.h"

namespace ty::ui {

QString DeviceReading::title() const {
  return device.is_gpu() ? DeviceMonitor::tr("GPU %1").arg(device.index) : DeviceMonitor::tr("CPU");
}

double DeviceReading::memory_share() const {
  if (!telemetry.used_bytes || device.total_bytes <= 0) return 0;
  return static_cast<double>(*telemetry.used_bytes) / static_cast<double>(device.total_bytes);
}

DeviceMonitor::DeviceMonitor(QObject* parent) : QObject(parent), job_(new Job(this)) {
  auto* timer = new QTimer(this);
  connect(timer, &QTimer::timeout, this, &DeviceMonitor::read);
  timer->start(1000);
  read();
}

void DeviceMonitor::read() {
  if (job_->busy()) return;
  job_->add(
      [](const Progress&) {
        const DeviceList& devices = discover_devices();
        std::vector<DeviceReading> readings;
        readings.reserve(devices.gpus.size() + 1);
        for (const Device& gpu : devices.gpus) readings.push_back({gpu, read_telemetry(gpu)});
        readings.push_back({devices.cpu, read_telemetry(devices.cpu)});
        return std::pair(readings, devices.why_no_gpu);
      },
      [this](const std::pair<std::vector<DeviceReading>, Text>& found) {
        std::tie(readings_, why_no_gpu_) = found;
        emit updated();
      });
}

}  // namespace ty::ui
