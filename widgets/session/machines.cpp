#include "widgets/session/machines.h"

#include <QWidget>

#include "widgets/servers/ssh_dialog.h"
#include "widgets/session/device_monitor.h"
#include "widgets/session/preferences.h"
#include "widgets/session/run_scheduler.h"
#include "widgets/session/server.h"

namespace ty::ui {
namespace {

constexpr const char* kServersPreference = "servers";

}  // namespace

Machines::Machines(Preferences* preferences, QWidget* window) : QObject(window), window_(window) {
  local_.devices = new DeviceMonitor(std::make_shared<DeviceService>(), this);
  local_.preferences = preferences;
  local_.machines = this;
  for (const QString& address : preferences->value(kServersPreference).toStringList()) {
    try {
      connect_to(address);
    } catch (const InputError& refusal) {
      // Only an edit of the file by hand can have put it there.
      qWarning("%s", qPrintable(describe(refusal)));
    }
  }
}

void Machines::open_workspace(std::shared_ptr<Services> services, std::shared_ptr<const api::ModelList> models) {
  local_.services = std::move(services);
  local_.models = std::move(models);
  local_.scheduler = new RunScheduler(local_.services, this);
  for (Server* server : servers_) server->share(local_);
}

const Session& Machines::of(const QString& key) const {
  const QString machine = machine_in(key);
  for (const Server* server : std::views::reverse(servers_)) {
    if (server->session().machine == machine) return server->session();
  }
  return local_;
}

const Session& Machines::holder_of(const QString& path) const {
  for (const Session* one : all_) {
    if (one->server != nullptr &&
        (path.startsWith(one->machine + ':') || path.startsWith(one->server->address() + ':')))
      return *one;
  }
  return local_;
}

QString Machines::absences() const {
  QStringList facts;
  for (const Session* one : all_) {
    if (!one->is_reachable()) facts << tr("%1: %2").arg(one->machine, one->server->state_text());
  }
  return dotted(facts);
}

void Machines::follow(const QObject* receiver, const std::function<void(const Session&)>& take) const {
  for (const Session* one : all_) take(*one);
  connect(this, &Machines::added, receiver, take);
}

void Machines::add(const QString& address) {
  connect_to(address);
  local_.preferences->set(kServersPreference, local_.preferences->value(kServersPreference).toStringList() << address);
}

void Machines::connect_to(const QString& address) {
  auto made = std::make_unique<Server>(address, window_asker(window_, address));
  const Session& session = made->session();
  if (const auto twin = std::ranges::find(all_, session.machine, &Session::machine); twin != all_.end()) {
    if ((*twin)->server->address() == address)
      throw InputError(TY_TEXT("{0} is in the list already."), address.toStdString());
    throw InputError(TY_TEXT("{0} has the same host name. To use both, give one an alias in ~/.ssh/config."),
                     (*twin)->server->address().toStdString());
  }
  Server* server = servers_.emplace_back(made.release());
  server->setParent(this);
  server->share(local_);
  server->reach();
  // The progress of an upload is no news to those who follow the machines.
  connect(server, &Server::status_changed, this, [this, server, last = Server::State::idle]() mutable {
    if (const Server::State now = server->status().state; std::exchange(last, now) != now) emit changed();
  });
  all_.push_back(&session);
  emit added(session);
  emit changed();
}

void Machines::remove(const Session& session) {
  if (std::erase(all_, &session) == 0) return;
  QStringList addresses = local_.preferences->value(kServersPreference).toStringList();
  addresses.removeAll(session.server->address());
  local_.preferences->set(kServersPreference, addresses);
  emit removed(session);
  session.server->hang_up();
  emit changed();
}

}  // namespace ty::ui
