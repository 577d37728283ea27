#include "widgets/devices/device_meters.h"

#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/session/device_monitor.h"
#include "widgets/session/machines.h"
#include "widgets/session/server.h"

namespace ty::ui {
namespace {

/// The sum has no id, and neither a load nor a temperature.
api::Device sum_of_gpus(const std::vector<api::Device>& readings) {
  api::Device sum;
  for (const api::Device& gpu : readings | std::views::filter(is_gpu)) {
    sum.set_name(gpu.name());
    sum.set_total_bytes(sum.total_bytes() + gpu.total_bytes());
    if (gpu.has_used_bytes()) sum.set_used_bytes(sum.used_bytes() + gpu.used_bytes());
  }
  return sum;
}

}  // namespace

DeviceMeters::DeviceMeters(const Machines* machines) : machines_(machines) {
  setLayout(column(12));
  machines->follow(this, [this](const Session& session) {
    connect(session.devices, &DeviceMonitor::updated, this, &DeviceMeters::show_readings);
  });
  connect(machines, &Machines::changed, this, &DeviceMeters::show_readings);
}

std::vector<DeviceMeters::Entry> DeviceMeters::entries(Detail detail) const {
  std::vector<Entry> found;
  for (const Session* session : machines_->all()) {
    if (machines_->has_servers()) found.push_back({session, machine_title(session->machine)});
    if (!session->is_reachable() || detail == Detail::name_only) continue;
    const std::vector<api::Device>& readings = session->devices->readings();
    const auto gpus = static_cast<int>(std::ranges::count_if(readings, is_gpu));
    if (detail == Detail::gpus_together && gpus > 1) {
      found.push_back({session, tr("%n GPUs", nullptr, gpus), sum_of_gpus(readings)});
      continue;
    }
    for (const api::Device& device : readings) {
      if (detail == Detail::each_device || gpus == 0 || is_gpu(device))
        found.push_back({session, device_title(device.id()), device});
    }
  }
  return found;
}

void DeviceMeters::show_readings() {
  // With more lines than these the notes go, and then the single devices, so that all fit a small window.
  constexpr size_t kMostWithNotes = 5, kMostLines = 9;
  std::vector<Entry> shown = entries(Detail::each_device);
  for (const Detail less : {Detail::gpus_together, Detail::name_only}) {
    if (shown.size() > kMostLines && machines_->has_servers()) shown = entries(less);
  }
  while (lines_.size() < shown.size()) {
    Line line{.title = new ElidedLabel(Tone::plain, TextSize::small, true),
              .figure = make_label({}, Tone::quiet, TextSize::small),
              .memory = new Meter,
              .note = new ElidedLabel(Tone::quiet, TextSize::small)};
    line.box = make_box(column(4, {row(4, {{line.title, 1}, line.figure}), line.memory, line.note}));
    layout()->addWidget(lines_.emplace_back(line).box);
  }
  for (size_t at = 0; at < lines_.size(); ++at) {
    lines_[at].box->setVisible(at < shown.size());
    if (at >= shown.size()) continue;
    lines_[at].note->setVisible(shown[at].device && !shown[at].device->id().empty() && shown.size() <= kMostWithNotes);
    show_entry(shown[at], lines_[at]);
  }
}

void DeviceMeters::show_entry(const Entry& entry, const Line& line) {
  const Server* server = entry.session->server;
  line.title->setText(entry.title);
  set_tone(line.title, entry.device ? Tone::plain : Tone::quiet);
  set_tone(line.figure, entry.device || server == nullptr ? Tone::quiet : server->state_tone());
  line.memory->setVisible(entry.device.has_value());
  if (!entry.device) {
    line.box->setToolTip(server == nullptr ? QString() : plain_tooltip(server->address()));
    return line.figure->setText(entry.session->is_reachable() || server == nullptr ? QString() : server->state_text());
  }
  const api::Device& device = *entry.device;
  line.box->setToolTip(plain_tooltip(to_qt(device.name())));
  line.figure->setText(
      device.has_used_bytes() ? bytes_text(device.used_bytes()) + " / " + bytes_text(device.total_bytes()) : QString());
  line.memory->show_fraction(memory_share(device));
  line.note->setText(dotted({device.has_load() ? tr("%1 load").arg(percent_text(device.load())) : QString(),
                             device.has_celsius() ? tr("%1 °C").arg(qRound(device.celsius())) : QString()}));
}

}  // namespace ty::ui
