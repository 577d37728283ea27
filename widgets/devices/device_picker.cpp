#include "widgets/devices/device_picker.h"

#include <QButtonGroup>
#include <QCheckBox>

#include "engine/service/devices.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/session/device_monitor.h"

namespace ty::ui {

DevicePicker::DevicePicker(const DeviceMonitor* monitor)
    : monitor_(monitor),
      ticks_(new QButtonGroup(this)),
      footnote_(make_note(tr("Looking for GPUs…"))),
      warnings_(make_paragraph({}, Tone::warning, TextSize::small)) {
  setLayout(column(8, {footnote_, warnings_}));
  warnings_->hide();
  ticks_->setExclusive(false);
  connect(ticks_, &QButtonGroup::idClicked, this, &DevicePicker::follow_click);
  connect(monitor, &DeviceMonitor::updated, this, &DevicePicker::show_readings);
  if (!monitor->readings().empty()) show_readings();
}

std::vector<int> DevicePicker::ticked() const {
  std::vector<int> places;
  for (int at = 0; at < std::ssize(notes_); ++at) {
    if (ticks_->button(at)->isChecked()) places.push_back(at);
  }
  return places;
}

std::string DevicePicker::selection() const {
  std::vector<std::string> ids;
  for (const int at : ticked()) ids.push_back(monitor_->readings()[at].id());
  return joined(ids, ",");
}

void DevicePicker::select(const std::string& devices) {
  const auto wanted = [ids = to_qt(devices).remove(' ').split(','), all = devices == "all"](const api::Device& one) {
    return all ? is_gpu(one) : ids.contains(to_qt(one.id()));
  };
  if (std::ranges::none_of(monitor_->readings(), wanted)) return;
  for (int at = 0; at < std::ssize(notes_); ++at) ticks_->button(at)->setChecked(wanted(monitor_->readings()[at]));
  show_readings();
}

void DevicePicker::tick_gpus(int count) {
  ticks_->button(gpu_count())->setChecked(false);
  for (int at = 0; at < gpu_count() && std::ssize(ticked()) < count; ++at) ticks_->button(at)->setChecked(true);
  show_readings();
  emit changed();
}

void DevicePicker::follow_click(int clicked) {
  const int cpu = gpu_count();
  for (const int at : ticked()) {
    if ((at == cpu) != (clicked == cpu)) ticks_->button(at)->setChecked(false);
  }
  if (ticked().empty()) ticks_->button(clicked)->setChecked(true);
  show_readings();
  emit changed();
}

void DevicePicker::add_ticks() {
  constexpr size_t kMostWithTwoLines = 3;
  const std::vector<api::Device>& readings = monitor_->readings();
  for (const api::Device& reading : readings) {
    QCheckBox* tick = make_checkbox(("device_" + reading.id()).c_str(), device_title(reading.id()));
    ticks_->addButton(tick, static_cast<int>(notes_.size()));
    auto* name = new ElidedLabel(Tone::quiet, TextSize::small);
    name->setText(to_qt(reading.name()));
    notes_.push_back(make_label({}, Tone::quiet, TextSize::small));
    if (readings.size() > kMostWithTwoLines) {
      layout()->addWidget(make_box(row(8, {tick, {name, 1}, notes_.back()})));
      continue;
    }
    QBoxLayout* under = with_margins({26, 0, 0, 0}, row(0, {name}));
    layout()->addWidget(make_box(column(0, {row(8, {tick, {}, notes_.back()}), under})));
  }
  layout()->addWidget(footnote_);
  layout()->addWidget(warnings_);
  show_text(footnote_, translated(monitor_->why_no_gpu()));
  const auto merit = [](const api::Device& reading) { return std::pair(is_gpu(reading), reading.free_bytes()); };
  select(std::ranges::max_element(readings, {}, merit)->id());
  emit changed();
}

void DevicePicker::show_readings() {
  if (notes_.empty()) add_ticks();
  for (size_t at = 0; at < notes_.size(); ++at) {
    const api::Device& device = monitor_->readings()[at];
    notes_[at]->setText(device.has_free_bytes() ? tr("%1 free").arg(bytes_text(device.free_bytes())) : QString());
  }
  std::vector<api::Device> devices;
  for (const int at : ticked()) devices.push_back(monitor_->readings()[at]);
  show_text(warnings_, translated(warnings_about(devices)));
}

}  // namespace ty::ui
