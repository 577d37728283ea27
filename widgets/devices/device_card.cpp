#include "widgets/devices/device_card.h"

#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/common/text.h"
#include "widgets/plot/plot.h"
#include "widgets/session/device_monitor.h"

namespace ty::ui {
namespace {

constexpr double kHistorySeconds = 120;

QString hardware_text(const Device& device) {
  if (!device.is_gpu()) return DeviceCard::tr("Cores: %1").arg(device.processors);
  return dotted(
      {DeviceCard::tr("Multiprocessors: %1").arg(device.processors), DeviceCard::tr("Compute capability %1.%2")
                                                                         .arg(device.compute_capability / 10)
                                                                         .arg(device.compute_capability % 10)});
}

QString processes_text(const std::vector<DeviceProcess>& processes) {
  if (processes.empty()) return DeviceCard::tr("No other process is using it.");
  QStringList lines{DeviceCard::tr("Other processes:")};
  for (const DeviceProcess& process : processes) {
    lines << dotted({to_qt(process.name), DeviceCard::tr("PID %1").arg(process.pid),
                     process.used_bytes ? bytes_text(*process.used_bytes) : QString()});
  }
  return lines.join('\n');
}

}  // namespace

DeviceCard::DeviceCard(const DeviceReading& reading)
    : used_(new Figure(tr("Memory in use"), TextSize::heading)),
      free_(new Figure(tr("Memory free"), TextSize::heading)),
      load_(new Figure(tr("Load"), TextSize::heading)),
      temperature_(new Figure(tr("Temperature"), TextSize::heading)),
      power_(new Figure(tr("Power"), TextSize::heading)),
      memory_(new Meter),
      processes_(make_paragraph({}, Tone::quiet, TextSize::small)),
      history_(new Plot({.unit = Axis::Unit::seconds}, {.unit = Axis::Unit::fraction, .label = tr("Load")},
                        Plot::Mark::area)) {
  set_look(this, "card");
  QLabel* chip = make_chip();
  chip->setText(reading.title());
  auto* name = new ElidedLabel(Tone::plain, TextSize::heading, true);
  name->setText(to_qt(reading.device.name));

  history_->fix_span(-kHistorySeconds, 0);
  history_->setFixedHeight(104);
  history_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  setLayout(
      column(16, {row(8, {chip, {name, 1}, make_label(hardware_text(reading.device), Tone::quiet, TextSize::small)}),
                  column(8, {row(16, {{used_, 4}, {free_, 3}, {load_, 3}, {temperature_, 3}, {power_, 3}}), memory_}),
                  history_, processes_}));
  layout()->setContentsMargins(16, 16, 16, 16);
  processes_->setVisible(reading.device.is_gpu());
}

void DeviceCard::show_reading(const DeviceReading& reading) {
  const Telemetry& now = reading.telemetry;
  const auto watts = [](double value) { return tr("%1 W").arg(qRound(value)); };
  used_->show_value(now.used_bytes ? bytes_text(*now.used_bytes) : no_value(),
                    tr("of %1").arg(bytes_text(reading.device.total_bytes)));
  free_->show_value(now.free_bytes ? bytes_text(*now.free_bytes) : no_value());
  load_->show_value(now.load ? percent_text(*now.load) : no_value());
  temperature_->show_value(now.celsius ? tr("%1 °C").arg(qRound(*now.celsius)) : no_value());
  power_->show_value(now.watts ? watts(*now.watts) : no_value(),
                     now.watts_limit ? tr("of %1").arg(watts(*now.watts_limit)) : QString());
  memory_->show_fraction(reading.memory_share());
  processes_->setText(processes_text(now.other_processes));
  if (now.load) extend_history(*now.load);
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
