#include "engine/remote/serve.h"

#include <unistd.h>

#include "engine/remote/server/daemon.h"
#include "engine/remote/server/session.h"

namespace ty {

using namespace remote;

struct StdioServer::Parts {
  OwnedFd output = duplicate(STDOUT_FILENO);
  std::mutex mutex;
  std::condition_variable_any answered;
  /// It is null unless requests are being served.
  std::shared_ptr<Link> link;
  std::optional<wire::Answer> answer;
};

StdioServer::StdioServer() : parts_(std::make_unique<Parts>()) { ::dup2(STDERR_FILENO, STDOUT_FILENO); }

StdioServer::~StdioServer() = default;

Host::Asker StdioServer::asker() {
  return [&parts = *parts_](const Host::Question& question,
                            const std::stop_token& withdrawn) -> std::optional<std::string> {
    wire::Frame frame;
    frame.mutable_question()->set_kind(static_cast<wire::Question::Kind>(question.kind));
    frame.mutable_question()->set_text(question.text);
    std::unique_lock lock(parts.mutex);
    parts.answer.reset();
    if (parts.link) parts.link->send(frame);
    parts.answered.wait(lock, withdrawn, [&] { return parts.answer || !parts.link; });
    if (!parts.answer || !parts.answer->has_text()) return std::nullopt;
    return std::exchange(parts.answer, std::nullopt)->text();
  };
}

void StdioServer::serve(Services& services, const std::stop_token& interrupt) {
  const auto link = std::make_shared<Link>(duplicate(STDIN_FILENO), std::move(parts_->output));
  const auto tell_asker = [this](const std::shared_ptr<Link>& open, std::optional<wire::Answer> answer) {
    const std::scoped_lock lock(parts_->mutex);
    parts_->link = open;
    parts_->answer = std::move(answer);
    parts_->answered.notify_all();
  };
  tell_asker(link, std::nullopt);
  {
    SchedulerLog scheduler(services.scheduler);
    Session session(services, scheduler);
    session.attach(link);
    const std::stop_callback on_interrupt(interrupt, [&link] { link->close(); });
    while (const std::optional<wire::Frame> frame = link->receive()) {
      if (frame->has_answer()) tell_asker(link, frame->answer());
      session.take(*frame, *link);
    }
    tell_asker(nullptr, std::nullopt);
  }
  link->flush();
}

void StdioServer::relay_to_daemon(const Services& services, const std::stop_token& interrupt) {
  const OwnedFd daemon = connect_to_daemon(services, interrupt);
  std::stop_source ended;
  const std::stop_callback on_interrupt(interrupt, [&ended] { ended.request_stop(); });
  const auto copy = [&ended](int from, int to) {
    for (std::string bytes; read_some(from, bytes, ended.get_token()) && write_whole(to, bytes, ended.get_token());)
      bytes.clear();
    ended.request_stop();
  };
  const std::jthread replies(copy, daemon.number(), parts_->output.number());
  copy(STDIN_FILENO, daemon.number());
}

void serve_as_daemon(Services& services, const std::stop_token& interrupt) { run_daemon(services, interrupt); }

}  // namespace ty
