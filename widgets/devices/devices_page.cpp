#include "widgets/devices/devices_page.h"

#include <QLineEdit>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/devices/device_cards.h"
#include "widgets/servers/server_card.h"
#include "widgets/session/device_monitor.h"
#include "widgets/session/machines.h"

namespace ty::ui {

DevicesPage::DevicesPage(Machines* machines)
    : Page(tr("Devices")),
      machines_(machines),
      address_(make_field("server_address", tr("user@host"))),
      why_no_gpu_(named("why_no_gpu", new Banner(Banner::Kind::lasting))),
      servers_(column(8)),
      sections_(column(24)) {
  address_->setAccessibleName(tr("A server's address"));
  address_->setToolTip(tr("Any server that you can reach with ssh. It needs nothing installed."));
  address_->setFixedWidth(256);
  QPushButton* add = make_button("add_server", tr("Add a server"), ButtonLook::accent, [this] { add_server(); });
  add_action(address_);
  add_action(add);
  body()->addWidget(make_scroller(column(0, {column(24, {servers_, sections_}), {}})), 1);
  connect(address_, &QLineEdit::returnPressed, this, &DevicesPage::add_server);
  connect(machines->local().devices, &DeviceMonitor::updated, this, &DevicesPage::show_summary);
  connect(machines, &Machines::changed, this, &DevicesPage::show_summary);
  machines->follow(this, [this](const Session& session) { show_machine(session); });
  show_summary();
}

void DevicesPage::add_server() {
  banner()->dismiss();
  const QString address = address_->text().trimmed();
  if (address.isEmpty()) {
    address_->setFocus();
    return banner()->show_message(Tone::accent, tr("Type the server's address, as you would after ssh."));
  }
  try {
    machines_->add(address);
    address_->clear();
  } catch (const Error& refusal) {
    banner()->show_message(Tone::bad, describe(refusal));
  }
}

void DevicesPage::show_machine(const Session& session) {
  QLabel* title = make_heading(machine_title(session.machine));
  QBoxLayout* parts = column(16, {title, new DeviceCards(session)});
  QWidget* section = make_box(parts);
  // The servers come first, since their GPUs are what they were added for.
  sections_->insertWidget(std::max(sections_->count() - 1, 0), section);
  if (session.server == nullptr) {
    parts->insertWidget(1, why_no_gpu_);
    title->setVisible(machines_->has_servers());
    connect(machines_, &Machines::changed, title, [this, title] { title->setVisible(machines_->has_servers()); });
    return;
  }
  auto* card = new ServerCard(session, banner());
  servers_->addWidget(card);
  const auto show_link = [section, &session] {
    section->setHidden(session.devices->readings().empty());
    section->setEnabled(session.is_reachable());
  };
  connect(machines_, &Machines::changed, section, show_link);
  connect(session.devices, &DeviceMonitor::updated, section, show_link);
  show_link();
  connect(machines_, &Machines::removed, card, [card, section, &session](const Session& gone) {
    if (&gone != &session) return;
    card->deleteLater();
    section->deleteLater();
  });
}

void DevicesPage::show_summary() {
  const DeviceMonitor& own = *machines_->local().devices;
  const int servers = static_cast<int>(machines_->all().size()) - 1;
  why_no_gpu_->show_message(Tone::quiet, own.partitions().empty() ? translated(own.missing_gpus()) : QString());
  if (servers == 0) return set_status(own.summary());
  set_status(servers == 1 ? tr("This computer and one server") : tr("This computer and %n servers", nullptr, servers));
}

}  // namespace ty::ui
