#include "widgets/session/device_monitor.h"

#include <QTimer>

#include "widgets/common/text.h"

namespace ty::ui {

QString device_title(const std::string& id) {
  return id == "cpu" ? DeviceMonitor::tr("CPU") : DeviceMonitor::tr("GPU %1").arg(to_qt(id));
}

double memory_share(const api::Device& device) {
  return device.total_bytes() > 0 ? static_cast<double>(device.used_bytes()) / static_cast<double>(device.total_bytes())
                                  : 0;
}

std::vector<std::string> ids_of(const std::vector<api::Device>& devices) {
  std::vector<std::string> ids(devices.size());
  std::ranges::transform(devices, ids.begin(), &api::Device::id);
  return ids;
}

std::vector<std::string> ids_of(const std::vector<api::Partition>& partitions) {
  std::vector<std::string> ids(partitions.size());
  std::ranges::transform(partitions, ids.begin(), &api::Partition::id);
  return ids;
}

DeviceMonitor::DeviceMonitor(std::shared_ptr<const DeviceService> service, QObject* parent)
    : QObject(parent), service_(std::move(service)), timer_(new QTimer(this)) {
  connect(timer_, &QTimer::timeout, this, &DeviceMonitor::read);
  timer_->start(1000);
  read();
}

void DeviceMonitor::stop() {
  timer_->stop();
  job_->cancel();
}

QString DeviceMonitor::summary() const {
  if (readings_.empty()) return tr("Looking for GPUs…");
  if (!partitions_.empty()) return tr("A login node of Slurm");
  const auto gpus = static_cast<int>(std::ranges::count_if(readings_, is_gpu));
  if (gpus == 0) return tr("The CPU, and no GPU");
  return gpus == 1 ? tr("One GPU and the CPU") : tr("%n GPUs and the CPU", nullptr, gpus);
}

void DeviceMonitor::read() {
  if (job_->busy()) return;
  job_->add([service = service_](const Call& call) { return service->list(call); },
            [this](const api::DeviceList& found) {
              readings_.assign(found.gpus().begin(), found.gpus().end());
              readings_.push_back(found.cpu());
              partitions_.assign(found.partitions().begin(), found.partitions().end());
              why_no_partition_ = found.why_no_partition();
              missing_gpus_.clear();
              for (const api::DeviceList::Unusable& gpu : found.unusable()) missing_gpus_.push_back(gpu.reason());
              if (found.gpus().empty() && missing_gpus_.empty()) missing_gpus_ = {found.why_no_gpu()};
              emit updated();
            });
}

}  // namespace ty::ui
