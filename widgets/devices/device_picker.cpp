#include "widgets/devices/device_picker.h"

#include <QButtonGroup>
#include <QCheckBox>

#include "engine/service/devices.h"
#include "engine/service/messages.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/devices/job_picker.h"
#include "widgets/session/device_monitor.h"

namespace ty::ui {

DevicePicker::DevicePicker(const DeviceMonitor* monitor, const QString& machine)
    : monitor_(monitor),
      name_prefix_(machine.isEmpty() ? QString("device_") : "device_" + machine + '_'),
      job_(new JobPicker(name_prefix_)),
      list_(column(8)),
      ticks_(new QButtonGroup(this)),
      footnote_(make_note(tr("Looking for GPUs…"))),
      warnings_(make_paragraph({}, Tone::warning, TextSize::small)) {
  setLayout(column(8, {job_, list_, footnote_, warnings_}));
  warnings_->hide();
  ticks_->setExclusive(false);
  connect(ticks_, &QButtonGroup::idClicked, this, &DevicePicker::follow_click);
  connect(job_, &JobPicker::edited, this, [this] {
    clear();
    is_cleared_ = false;
    job_->set_checked(true);
    show_notes();
    emit changed();
  });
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
  if (job_->is_checked()) return job_->selection();
  std::vector<std::string> ids;
  for (const int at : ticked()) ids.push_back(devices_[at].id());
  return joined(ids, ",");
}

void DevicePicker::select(const std::string& devices) {
  if (is_slurm(devices) && (devices_.empty() || !partition_ids_.empty())) {
    clear();
    is_cleared_ = false;
    return job_->select(devices);
  }
  const auto wanted = [ids = to_qt(devices).remove(' ').split(','), all = devices == "all"](const api::Device& one) {
    return all ? is_gpu(one) : ids.contains(to_qt(one.id()));
  };
  if (std::ranges::none_of(devices_, wanted)) return;
  is_cleared_ = false;
  job_->set_checked(false);
  for (int at = 0; at < std::ssize(notes_); ++at) ticks_->button(at)->setChecked(wanted(devices_[at]));
  show_notes();
}

void DevicePicker::select_best() {
  const auto merit = [](const api::Device& reading) { return std::pair(is_gpu(reading), reading.free_bytes()); };
  is_cleared_ = false;
  if (!partition_ids_.empty()) return select(job_->selection());
  // Only a person's own click puts a run on a login node.
  if (!monitor_->why_no_partition().pattern().empty()) return;
  if (!devices_.empty()) select(std::ranges::max_element(devices_, {}, merit)->id());
}

void DevicePicker::clear() {
  is_cleared_ = true;
  for (QAbstractButton* tick : ticks_->buttons()) tick->setChecked(false);
  job_->set_checked(false);
  show_notes();
}

void DevicePicker::set_terse(bool terse) {
  is_terse_ = terse;
  show_notes();
}

int DevicePicker::gpu_count() const {
  return job_->is_checked() ? job_->most_gpus() : static_cast<int>(notes_.size()) - 1;
}

void DevicePicker::tick_gpus(int count) {
  if (job_->is_checked()) {
    job_->set_gpus(count);
    emit changed();
    return;
  }
  ticks_->button(gpu_count())->setChecked(false);
  for (int at = 0; at < gpu_count() && std::ssize(ticked()) < count; ++at) ticks_->button(at)->setChecked(true);
  while (std::ssize(ticked()) > count) ticks_->button(ticked().back())->setChecked(false);
  show_notes();
  emit changed();
}

void DevicePicker::follow_click(int clicked) {
  job_->set_checked(false);
  const int cpu = gpu_count();
  is_cleared_ = false;
  for (const int at : ticked()) {
    if ((at == cpu) != (clicked == cpu)) ticks_->button(at)->setChecked(false);
  }
  if (ticked().empty()) ticks_->button(clicked)->setChecked(true);
  show_notes();
  emit changed();
}

void DevicePicker::add_ticks() {
  constexpr size_t kMostWithTwoLines = 3;
  const std::string before = selection();
  for (QAbstractButton* tick : ticks_->buttons()) ticks_->removeButton(tick);
  clear_layout(list_);
  notes_.clear();
  const std::vector<api::Device>& readings = devices_ = monitor_->readings();
  for (const api::Device& reading : readings) {
    QCheckBox* tick = named(name_prefix_ + to_qt(reading.id()), make_checkbox("", device_title(reading.id())));
    ticks_->addButton(tick, static_cast<int>(notes_.size()));
    auto* name = new ElidedLabel(Tone::quiet, TextSize::small);
    name->setText(to_qt(reading.name()));
    notes_.push_back(make_label({}, Tone::quiet, TextSize::small));
    if (readings.size() > kMostWithTwoLines) {
      list_->addWidget(make_box(row(8, {tick, {name, 1}, notes_.back()})));
      continue;
    }
    QBoxLayout* under = with_margins({26, 0, 0, 0}, row(0, {name}));
    list_->addWidget(make_box(column(0, {row(8, {tick, {}, notes_.back()}), under})));
  }
  partition_ids_ = ids_of(monitor_->partitions());
  job_->show_partitions(monitor_->partitions());
  if (!is_slurm(before)) select(before);
  if (!is_cleared_ && ticked().empty() && !job_->is_checked()) select_best();
  show_notes();
  emit changed();
}

void DevicePicker::show_readings() {
  if (ids_of(devices_) != ids_of(monitor_->readings()) || partition_ids_ != ids_of(monitor_->partitions()))
    return add_ticks();
  devices_ = monitor_->readings();
  show_notes();
}

void DevicePicker::show_notes() {
  if (devices_.empty()) return;
  for (size_t at = 0; at < notes_.size(); ++at) {
    const api::Device& device = devices_[at];
    notes_[at]->setText(device.has_free_bytes() ? tr("%1 free").arg(bytes_text(device.free_bytes())) : QString());
  }
  std::vector<api::Device> devices;
  for (const int at : ticked()) devices.push_back(devices_[at]);
  show_text(footnote_, is_terse_ || job_->is_checked() ? QString() : translated(monitor_->missing_gpus()));
  std::vector<Text> warnings = warnings_about(devices);
  if (const Text cause = text_of(monitor_->why_no_partition()); !cause.empty()) warnings.push_back(cause);
  show_text(warnings_, translated(warnings));
}

}  // namespace ty::ui
