#include "widgets/devices/device_meters.h"

#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/common/text.h"
#include "widgets/session/device_monitor.h"

namespace ty::ui {

DeviceMeters::DeviceMeters(const DeviceMonitor* monitor) {
  setLayout(column(12));
  connect(monitor, &DeviceMonitor::updated, this, [this, monitor] { show_readings(*monitor); });
}

void DeviceMeters::show_readings(const DeviceMonitor& monitor) {
  // With more devices than this the notes go, so that eight GPUs fit a small window.
  constexpr size_t kMostWithNotes = 5;
  const std::vector<api::Device>& readings = monitor.readings();
  for (size_t at = 0; at < readings.size(); ++at) {
    const api::Device& device = readings[at];
    if (at == lines_.size()) {
      lines_.push_back(
          {make_label({}, Tone::quiet, TextSize::small), new Meter, new ElidedLabel(Tone::quiet, TextSize::small)});
      QLabel* title = make_label(device_title(device.id()), Tone::plain, TextSize::small, true);
      QWidget* box = make_box(column(4, {row(8, {title, {}, lines_[at].bytes}), lines_[at].memory, lines_[at].note}));
      box->setToolTip(plain_tooltip(to_qt(device.name())));
      layout()->addWidget(box);
      lines_[at].note->setVisible(readings.size() <= kMostWithNotes);
    }
    lines_[at].bytes->setText(device.has_used_bytes()
                                  ? bytes_text(device.used_bytes()) + " / " + bytes_text(device.total_bytes())
                                  : QString());
    lines_[at].memory->show_fraction(memory_share(device));
    lines_[at].note->setText(dotted({device.has_load() ? tr("%1 load").arg(percent_text(device.load())) : QString(),
                                     device.has_celsius() ? tr("%1 °C").arg(qRound(device.celsius())) : QString()}));
  }
}

}  // namespace ty::ui
