#include "engine/remote/server/server.h"

namespace ty::remote {

void Server::serve(const std::shared_ptr<Link>& link) {
  constexpr std::chrono::seconds kPatience(60);
  std::optional<wire::Frame> frame = link->receive(kPatience);
  while (frame && !frame->has_hello()) frame = link->receive(kPatience);
  if (!frame) return;
  std::shared_ptr<Session> session;
  try {
    const std::scoped_lock lock(mutex_);
    const wire::Hello& hello = frame->hello();
    if (!sessions_.contains(hello.session()))
      sessions_.emplace(hello.session(), std::make_shared<Session>(services_, scheduler_, hello.computer()));
    session = sessions_[hello.session()];
    session->attach(link, &hello);
  } catch (const std::exception&) {
    *frame->mutable_reply()->mutable_failure() = failure_of(std::current_exception());
    link->send(*frame);
    return link->flush();
  }
  while (!frame->has_goodbye() && (frame = link->receive(kPatience))) session->take(*frame, *link);
  session->detach(*link);
}

bool Server::tend() {
  const bool has_runs = scheduler_.tend();
  const std::scoped_lock lock(mutex_);
  std::erase_if(sessions_, [](const auto& entry) { return entry.second->is_over(); });
  return has_runs || !sessions_.empty();
}

}  // namespace ty::remote
