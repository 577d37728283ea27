#include "widgets/devices/device_cards.h"

#include "widgets/common/controls.h"
#include "widgets/devices/device_card.h"
#include "widgets/devices/links_card.h"
#include "widgets/session/device_monitor.h"

namespace ty::ui {

DeviceCards::DeviceCards(const Session& session) : session_(session) {
  setLayout(column(16));
  connect(session.devices, &DeviceMonitor::updated, this, &DeviceCards::show_readings);
}

void DeviceCards::show_readings() {
  const std::vector<api::Device>& readings = session_.devices->readings();
  if (const std::vector<std::string> ids = ids_of(readings); std::exchange(ids_, ids) != ids) {
    clear_layout(layout());
    cards_.clear();
    if (std::ranges::count_if(readings, is_gpu) > 1) layout()->addWidget(new LinksCard(session_.devices));
    for (const api::Device& reading : readings) layout()->addWidget(cards_.emplace_back(new DeviceCard(reading)));
  }
  for (size_t at = 0; at < readings.size(); ++at) cards_[at]->show_reading(readings[at]);
}

}  // namespace ty::ui
