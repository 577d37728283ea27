#include "engine/remote/client/ssh_questions.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstdlib>

#include "engine/core/files.h"
#include "engine/device/module.h"
#include "engine/remote/wire.pb.h"

namespace ty {
namespace {

constexpr const char* kSocketVariable = "TRAINYARD_SSH_QUESTIONS";

std::string read_to_end(const remote::OwnedFd& socket, const std::stop_token& stop) {
  std::string bytes;
  while (remote::read_some(socket.number(), bytes, stop)) continue;
  return bytes;
}

}  // namespace

std::optional<int> forward_ssh_question(int argc, const char* const* argv) {
  const char* name = std::getenv(kSocketVariable);
  if (name == nullptr || argc != 2) return std::nullopt;
  const char* given = std::getenv("SSH_ASKPASS_PROMPT");
  const std::string_view hint = given != nullptr ? given : "", text = argv[1];
  wire::Question question;
  question.set_text(argv[1]);
  // For an unknown host key, ssh gives no hint.
  if (hint == "confirm" || text.find("(yes/no") != std::string::npos || text.find("type 'yes'") != std::string::npos)
    question.set_kind(wire::Question::YES_OR_NO);
  if (hint == "none") question.set_kind(wire::Question::NOTICE);

  const remote::OwnedFd socket = remote::connect_to(name);
  if (!socket || !remote::write_whole(socket.number(), question.SerializeAsString(), {})) return 1;
  ::shutdown(socket.number(), SHUT_WR);
  wire::Answer answer;
  if (!answer.ParseFromString(read_to_end(socket, {})) || !answer.has_text()) return 1;
  return remote::write_whole(STDOUT_FILENO, answer.text() + '\n', {}) ? 0 : 1;
}

namespace remote {

SshQuestions::SshQuestions(Host::Asker ask)
    : ask_(std::move(ask)),
      name_("trainyard-questions-" + random_id()),
      listener_(listen_on(name_)),
      thread_([this](const std::stop_token& closing) {
        while (!closing.stop_requested()) {
          if (const OwnedFd socket = accept_from(listener_, closing, kForEver)) answer(socket, closing);
        }
      }) {}

std::vector<std::string> SshQuestions::environment() const {
  return {"SSH_ASKPASS=" + installed_file("trainyard-cli").string(), "SSH_ASKPASS_REQUIRE=force",
          kSocketVariable + ('=' + name_)};
}

void SshQuestions::answer(const OwnedFd& socket, const std::stop_token& closing) {
  wire::Question question;
  if (!question.ParseFromString(read_to_end(socket, closing))) return;
  std::stop_source withdrawn;
  const std::stop_callback on_closing(closing, [&withdrawn] { withdrawn.request_stop(); });
  const std::jthread watcher([&](const std::stop_token& done) {
    if (wait_for(socket.number(), POLLHUP, done)) withdrawn.request_stop();
  });
  is_asking_ = true;
  const std::optional<std::string> text =
      ask_({static_cast<Host::Question::Kind>(question.kind()), question.text()}, withdrawn.get_token());
  if (question.kind() == wire::Question::NOTICE) wait_for(socket.number(), POLLHUP, closing);
  if (!text && !withdrawn.stop_requested() && question.kind() != wire::Question::NOTICE) was_declined_ = true;
  is_asking_ = false;
  // Ssh would try an empty password next, so after a refusal it waits here until it is ended.
  if (was_declined_) wait_for(socket.number(), POLLHUP, closing);
  wire::Answer reply;
  if (text) reply.set_text(*text);
  write_whole(socket.number(), reply.SerializeAsString(), closing);
}

}  // namespace remote
}  // namespace ty
