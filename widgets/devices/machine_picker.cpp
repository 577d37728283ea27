#include "widgets/devices/machine_picker.h"

#include "widgets/common/controls.h"
#include "widgets/devices/device_picker.h"
#include "widgets/session/machines.h"
#include "widgets/session/server.h"

namespace ty::ui {

MachinePicker::MachinePicker(const Machines* machines) : machines_(machines), chosen_(&machines->local()) {
  setLayout(column(12));
  machines->follow(this, [this](const Session& session) { add(session); });
  connect(machines, &Machines::removed, this, &MachinePicker::remove);
  connect(machines, &Machines::changed, this, &MachinePicker::show_links);
  show_links();
}

void MachinePicker::add(const Session& session) {
  auto* name = new ElidedLabel(Tone::quiet, TextSize::small, true);
  name->setText(machine_title(session.machine));
  QLabel* state = make_label({}, Tone::quiet, TextSize::small);
  QWidget* head = make_box(row(8, {{name, 1}, state}));
  auto* devices = new DevicePicker(session.devices, session.machine);
  if (&session != chosen_) devices->clear();
  const Part& part = parts_[&session] = {
      .box = make_box(column(4, {head, devices})), .head = head, .state = state, .devices = devices};
  layout()->addWidget(part.box);
  connect(devices, &DevicePicker::changed, this, [this, devices, &session] {
    if (&session != chosen_) {
      if (devices->selection().empty()) return;
      parts_.at(std::exchange(chosen_, &session)).devices->clear();
      emit machine_changed();
    }
    emit changed();
  });
}

void MachinePicker::move_to(const Session& session) {
  if (&session == chosen_ || !parts_.contains(&session)) return;
  parts_.at(std::exchange(chosen_, &session)).devices->clear();
  devices()->select_best();
}

void MachinePicker::remove(const Session& session) {
  const bool was_chosen = &session == chosen_;
  if (was_chosen) move_to(machines_->local());
  delete parts_.extract(&session).mapped().box;
  if (!was_chosen) return;
  emit machine_changed();
  emit changed();
}

void MachinePicker::show_links() {
  for (const auto& [session, part] : parts_) {
    part.head->setVisible(machines_->has_servers());
    // The Devices page says why a machine has no GPU, and here that would push the servers out of sight.
    part.devices->set_terse(machines_->has_servers());
    if (session->server == nullptr) continue;
    part.devices->setEnabled(session->is_reachable());
    part.state->setText(session->is_reachable() ? QString() : session->server->state_text());
    set_tone(part.state, session->server->state_tone());
  }
}

}  // namespace ty::ui
