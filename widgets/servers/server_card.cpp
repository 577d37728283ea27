#include "widgets/servers/server_card.h"

#include <QClipboard>
#include <QGuiApplication>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/session/device_monitor.h"
#include "widgets/session/machines.h"
#include "widgets/session/server.h"

namespace ty::ui {

ServerCard::ServerCard(const Session& session, Banner* banner)
    : session_(session),
      banner_(banner),
      state_(named("link_" + session.machine, make_chip())),
      devices_(new ElidedLabel(Tone::quiet)),
      details_(make_paragraph()),
      progress_(new Meter),
      retry_(named("retry_" + session.machine,
                   make_button("", tr("Try again"), ButtonLook::plain, [this] { session_.server->reach(); }))),
      diagnose_(named("diagnose_" + session.machine,
                      make_button("", tr("Copy diagnostics"), ButtonLook::flat, [this] { copy_diagnostics(); }))) {
  auto* address = new ElidedLabel(Tone::plain, TextSize::heading, true);
  address->setText(session.server->address());
  QPushButton* remove =
      named("remove_" + session.machine,
            make_button("", tr("Remove"), ButtonLook::plain, [this] { session_.machines->remove(session_); }));
  remove->setToolTip(tr("Takes it out of this list. Its runs go on, and its files stay."));
  diagnose_->setToolTip(tr("The server's system and devices, and the libraries that it lacks."));
  banner->show_failures_of(job_);
  connect(job_, &Job::busy_changed, diagnose_, &QWidget::setDisabled);
  details_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  set_card_layout(
      this, column(8, {row(8, {address, state_, {devices_, 1}, retry_, diagnose_, remove}), details_, progress_}));
  connect(session.server, &Server::status_changed, this, &ServerCard::show_link);
  connect(session.devices, &DeviceMonitor::updated, this, &ServerCard::show_link);
  show_link();
}

void ServerCard::show_link() {
  const Host::Status status = session_.server->status();
  const bool is_up = status.state == Server::State::connected, has_failed = status.state == Server::State::failed;
  state_->setText(session_.server->state_text());
  set_tone(state_, session_.server->state_tone());
  devices_->setText(is_up ? session_.devices->summary() : QString());
  show_text(details_, is_up ? translated(session_.devices->missing_gpus()) : translated(status.text));
  set_tone(details_, has_failed ? Tone::bad : Tone::quiet);
  progress_->setVisible(status.fraction.has_value());
  progress_->show_fraction(status.fraction.value_or(0));
  retry_->setVisible(has_failed);
  diagnose_->setVisible(is_up);
}

void ServerCard::copy_diagnostics() {
  job_->replace([services = session_.services](const Call& call) { return services->storage.diagnostics(call); },
                [this](const api::Value& text) {
                  QGuiApplication::clipboard()->setText(to_qt(text.value()));
                  banner_->show_message(Tone::good, tr("Copied the diagnostics. Read them before you share them."));
                });
}

}  // namespace ty::ui
