#include "widgets/devices/device_cards.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/devices/device_card.h"
#include "widgets/devices/job_picker.h"
#include "widgets/devices/links_card.h"
#include "widgets/session/device_monitor.h"

namespace ty::ui {
namespace {

QWidget* make_partitions_card(const DeviceMonitor& monitor) {
  QBoxLayout* lines = column(8, {make_heading(JobPicker::tr("Slurm's partitions"))});
  for (const api::Partition& one : monitor.partitions())
    lines->addLayout(
        row(16, {{make_label(partition_title(one)), 1}, {make_label(partition_facts(one), Tone::quiet), 3}}));
  if (monitor.partitions().empty())
    lines->addWidget(make_paragraph(translated(monitor.why_no_partition()), Tone::warning));
  return make_card(lines);
}

}  // namespace

DeviceCards::DeviceCards(const Session& session) : session_(session) {
  setLayout(column(16));
  connect(session.devices, &DeviceMonitor::updated, this, &DeviceCards::show_readings);
}

void DeviceCards::show_readings() {
  const std::vector<api::Device>& readings = session_.devices->readings();
  std::vector<std::string> ids = ids_of(session_.devices->partitions());
  const bool has_slurm = !ids.empty() || !session_.devices->why_no_partition().pattern().empty();
  if (has_slurm) ids.emplace_back("slurm");
  std::ranges::copy(ids_of(readings), std::back_inserter(ids));
  if (std::exchange(ids_, ids) != ids) {
    clear_layout(layout());
    cards_.clear();
    if (has_slurm) layout()->addWidget(make_partitions_card(*session_.devices));
    if (std::ranges::count_if(readings, is_gpu) > 1) layout()->addWidget(new LinksCard(session_.devices));
    for (const api::Device& reading : readings) layout()->addWidget(cards_.emplace_back(new DeviceCard(reading)));
  }
  for (size_t at = 0; at < readings.size(); ++at) cards_[at]->show_reading(readings[at]);
}

}  // namespace ty::ui
