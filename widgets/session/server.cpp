#include "widgets/session/server.h"

#include <QCoreApplication>
#include <QPointer>
#include <thread>

#include "engine/core/units.h"
#include "widgets/session/device_monitor.h"
#include "widgets/session/run_scheduler.h"

namespace ty::ui {

Server::Server(const QString& address, Host::Asker ask) : address_(address) {
  const auto post_change = [self = QPointer(this), gone = gone_.get_token()] {
    if (gone.stop_requested()) return;
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [self] {
          if (self) emit self->status_changed();
        },
        Qt::QueuedConnection);
  };
  host_ = std::make_shared<Host>(
      Host::Options{.address = address.toStdString(), .ask = std::move(ask), .on_change = post_change});
  session_.services = host_->services();
  session_.server = this;
  session_.machine = to_qt(host_->name());
}

Server::~Server() { hang_up(); }

Host::Status Server::status() const { return host_ ? host_->status() : Host::Status{State::failed}; }

QString Server::state_text() const {
  switch (status().state) {
    case State::connected:
      return tr("Connected");
    case State::reconnecting:
      return tr("Reconnecting");
    case State::failed:
      return tr("Not connected");
    default:
      return tr("Connecting");
  }
}

Tone Server::state_tone() const {
  const State state = status().state;
  if (state == State::connected) return Tone::good;
  if (state == State::failed) return Tone::bad;
  return state == State::reconnecting ? Tone::warning : Tone::quiet;
}

void Server::share(const Session& local) {
  session_.models = local.models;
  session_.preferences = local.preferences;
  session_.machines = local.machines;
}

void Server::reach() {
  if (!host_) return;
  if (session_.scheduler == nullptr) {
    session_.scheduler = new RunScheduler(session_.services, this);
    session_.devices = new DeviceMonitor({session_.services, &session_.services->devices}, this);
  }
  // The status tells of a failure.
  job_->replace([host = host_](const Call& call) { host->connect(call); }, [] {});
}

void Server::hang_up() {
  if (!host_) return;
  gone_.request_stop();
  job_->cancel();
  if (session_.devices != nullptr) session_.devices->stop();
  job_->add(
      [host = std::exchange(host_, nullptr)](const Call&) {
        // A page that closes may still have a note to save or a trash to empty, and holds the services until then.
        for (const Stopwatch clock;
             host->status().state == State::connected && host->services().use_count() > 1 && clock.seconds() < 1;)
          std::this_thread::sleep_for(std::chrono::milliseconds(10));
        host->close();
      },
      [] {});
}

}  // namespace ty::ui
