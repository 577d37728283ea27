#include "widgets/devices/device_picker.h"

#include <QButtonGroup>
#include <QCheckBox>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/session/device_monitor.h"

namespace ty::ui {

DevicePicker::DevicePicker(const DeviceMonitor* monitor)
    : monitor_(monitor),
      ticks_(new QButtonGroup(this)),
      footnote_(make_paragraph(tr("Looking for GPUs…"), Tone::quiet, TextSize::small)) {
  setLayout(column(8, {footnote_}));
  connect(ticks_, &QButtonGroup::idClicked, this, &DevicePicker::changed);
  connect(monitor, &DeviceMonitor::updated, this, &DevicePicker::show_readings);
  if (!monitor->readings().empty()) show_readings();
}

std::string DevicePicker::selection() const {
  return ticks_->checkedId() < 0 ? "" : monitor_->readings()[ticks_->checkedId()].device.id();
}

void DevicePicker::select(const std::string& device) {
  for (int at = 0; at < std::ssize(notes_); ++at) {
    if (monitor_->readings()[at].device.id() == device) ticks_->button(at)->setChecked(true);
  }
}

void DevicePicker::add_ticks() {
  const std::vector<DeviceReading>& readings = monitor_->readings();
  for (const DeviceReading& reading : readings) {
    auto* tick = new QCheckBox(reading.title());
    tick->setObjectName("device_" + to_qt(reading.device.id()));
    tick->setFocusPolicy(Qt::TabFocus);
    ticks_->addButton(tick, static_cast<int>(notes_.size()));
    auto* name = new ElidedLabel(Tone::quiet, TextSize::small);
    name->setText(to_qt(reading.device.name));
    notes_.push_back(make_label({}, Tone::quiet, TextSize::small));
    QBoxLayout* under = row(0, {name});
    under->setContentsMargins(26, 0, 0, 0);
    layout()->addWidget(make_box(column(0, {row(8, {tick, {}, notes_.back()}), under})));
  }
  layout()->addWidget(footnote_);
  show_text(footnote_, translated(monitor_->why_no_gpu()));
  const auto merit = [](const DeviceReading& reading) {
    return std::pair(reading.device.is_gpu(), reading.telemetry.free_bytes.value_or(0));
  };
  select(std::ranges::max_element(readings, {}, merit)->device.id());
  emit changed();
}

void DevicePicker::show_readings() {
  if (notes_.empty()) add_ticks();
  for (size_t at = 0; at < notes_.size(); ++at) {
    const std::optional<int64_t> free = monitor_->readings()[at].telemetry.free_bytes;
    notes_[at]->setText(free ? tr("%1 free").arg(bytes_text(*free)) : QString());
  }
}

}  // namespace ty::ui
