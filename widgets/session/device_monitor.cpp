#include "widgets/session/device_monitor.h"

#include <QTimer>

#include "engine/service/devices.h"
#include "widgets/common/text.h"

namespace ty::ui {

QString device_title(const std::string& id) {
  return id == "cpu" ? DeviceMonitor::tr("CPU") : DeviceMonitor::tr("GPU %1").arg(to_qt(id));
}

double memory_share(const api::Device& device) {
  return device.total_bytes() > 0 ? static_cast<double>(device.used_bytes()) / static_cast<double>(device.total_bytes())
                                  : 0;
}

DeviceMonitor::DeviceMonitor(QObject* parent) : QObject(parent) {
  auto* timer = new QTimer(this);
  connect(timer, &QTimer::timeout, this, &DeviceMonitor::read);
  timer->start(1000);
  read();
}

void DeviceMonitor::read() {
  if (job_->busy()) return;
  job_->add([](const Call&) { return DeviceService().list(); },
            [this](const api::DeviceList& found) {
              readings_.assign(found.gpus().begin(), found.gpus().end());
              readings_.push_back(found.cpu());
              why_no_gpu_ = found.why_no_gpu();
              emit updated();
            });
}

}  // namespace ty::ui
