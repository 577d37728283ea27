#include "widgets/devices/devices_page.h"

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/devices/device_card.h"
#include "widgets/devices/links_card.h"
#include "widgets/session/device_monitor.h"

namespace ty::ui {

DevicesPage::DevicesPage(const DeviceMonitor* monitor)
    : Page(tr("Devices")), why_no_gpu_(named("why_no_gpu", new Banner(Banner::Kind::lasting))), list_(column(16)) {
  set_status(tr("Looking for GPUs…"));
  body()->addWidget(why_no_gpu_);
  body()->addWidget(make_scroller(column(0, {list_, {}})), 1);
  connect(monitor, &DeviceMonitor::updated, this, [this, monitor] { show_readings(*monitor); });
}

void DevicesPage::show_readings(const DeviceMonitor& monitor) {
  const std::vector<api::Device>& readings = monitor.readings();
  if (cards_.empty()) {
    const int gpus = static_cast<int>(readings.size()) - 1;
    set_status(gpus == 0 ? tr("The CPU, and no GPU")
                         : (gpus == 1 ? tr("One GPU and the CPU") : tr("%n GPUs and the CPU", nullptr, gpus)));
    why_no_gpu_->show_message(Tone::quiet, translated(monitor.why_no_gpu()));
    if (gpus > 1) list_->addWidget(new LinksCard(&monitor));
    for (const api::Device& reading : readings) list_->addWidget(cards_.emplace_back(new DeviceCard(reading)));
  }
  for (size_t at = 0; at < readings.size(); ++at) cards_[at]->show_reading(readings[at]);
}

}  // namespace ty::ui
