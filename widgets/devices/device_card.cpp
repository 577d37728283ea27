#include "widgets/devices/device_card.h"

#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/common/text.h"
#include "widgets/plot/plot.h"
#include "widgets/session/device_monitor.h"

namespace ty::ui {
namespace {

constexpr double kHistorySeconds = 120;

QString hardware_text(const api::Device& device) {
  if (!is_gpu(device)) return DeviceCard::tr("Cores: %1").arg(device.processors());
  const QStringList version = to_qt(device.compute_capability()).split('.');
  return dotted({DeviceCard::tr("Multiprocessors: %1").arg(device.processors()),
                 DeviceCard::tr("Compute capability %1.%2").arg(version.value(0), version.value(1))});
}

QString processes_text(const api::Device& device) {
  if (device.other_processes().empty()) return DeviceCard::tr("No other process is using it.");
  QStringList lines{DeviceCard::tr("Other processes:")};
  for (const api::Device::Process& process : device.other_processes()) {
    lines << dotted({to_qt(process.name()), DeviceCard::tr("PID %1").arg(process.pid()),
                     process.has_used_bytes() ? bytes_text(process.used_bytes()) : QString()});
  }
  return lines.join('\n');
}

}  // namespace

DeviceCard::DeviceCard(const api::Device& device)
    : used_(new Figure(tr("Memory in use"), TextSize::heading)),
      free_(new Figure(tr("Memory free"), TextSize::heading)),
      load_(new Figure(tr("Load"), TextSize::heading)),
      temperature_(new Figure(tr("Temperature"), TextSize::heading)),
      power_(new Figure(tr("Power"), TextSize::heading)),
      memory_(new Meter),
      processes_(make_note()),
      history_(new Plot({.unit = Axis::Unit::seconds}, {.unit = Axis::Unit::fraction, .label = tr("Load")},
                        Plot::Mark::area)) {
  QLabel* chip = make_chip();
  chip->setText(device_title(device.id()));
  auto* name = new ElidedLabel(Tone::plain, TextSize::heading, true);
  name->setText(to_qt(device.name()));

  history_->fix_span(-kHistorySeconds, 0);
  history_->setFixedHeight(104);
  history_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  set_card_layout(
      this,
      column(16, {row(8, {chip, {name, 1}, make_label(hardware_text(device), Tone::quiet, TextSize::small)}),
                  column(8, {row(16, {{used_, 4}, {free_, 3}, {load_, 3}, {temperature_, 3}, {power_, 3}}), memory_}),
                  history_, processes_}));
  processes_->setVisible(is_gpu(device));
}

void DeviceCard::show_reading(const api::Device& device) {
  const auto watts = [](double value) { return tr("%1 W").arg(qRound(value)); };
  used_->show_value(device.has_used_bytes() ? bytes_text(device.used_bytes()) : no_value(),
                    tr("of %1").arg(bytes_text(device.total_bytes())));
  free_->show_value(device.has_free_bytes() ? bytes_text(device.free_bytes()) : no_value());
  load_->show_value(device.has_load() ? percent_text(device.load()) : no_value());
  temperature_->show_value(device.has_celsius() ? tr("%1 °C").arg(qRound(device.celsius())) : no_value());
  power_->show_value(device.has_watts() ? watts(device.watts()) : no_value(),
                     device.has_watts_limit() ? tr("of %1").arg(watts(device.watts_limit())) : QString());
  memory_->show_fraction(memory_share(device));
  processes_->setText(processes_text(device));
  if (device.has_load()) extend_history(device.load());
}

void DeviceCard::extend_history(double load) {
  Curve history = history_->curve();
  const double elapsed = std::exchange(since_reading_, {}).seconds();
  for (Point& point : history) point.x -= elapsed;
  std::erase_if(history, [](const Point& point) { return point.x < -kHistorySeconds; });
  history.push_back({0, load});
  history_->show_curve(std::move(history));
}

}  // namespace ty::ui
