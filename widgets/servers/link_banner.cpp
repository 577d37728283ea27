#include "widgets/servers/link_banner.h"

#include "widgets/session/server.h"

namespace ty::ui {

LinkBanner::LinkBanner() : Banner(Kind::lasting) { setObjectName("link_problem"); }

void LinkBanner::follow(const Session& session) {
  if (server_ != nullptr) disconnect(server_, nullptr, this, nullptr);
  server_ = session.server;
  if (server_ != nullptr) connect(server_, &Server::status_changed, this, &LinkBanner::show_link);
  show_link();
}

void LinkBanner::show_link() {
  if (server_ == nullptr || server_->is_connected()) return dismiss();
  const Host::Status status = server_->status();
  if (status.state == Server::State::failed)
    return show_message(Tone::bad, translated(status.text), {tr("Try again"), [this] { server_->reach(); }});
  show_message(Tone::warning,
               tr("Waiting for the link to %1. Its runs go on, and this page will catch up.").arg(server_->address()));
}

}  // namespace ty::ui
