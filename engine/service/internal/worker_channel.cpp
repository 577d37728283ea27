#include "engine/service/internal/worker_channel.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <condition_variable>
#include <csignal>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/files.h"
#include "engine/core/units.h"

namespace ty {
namespace {

constexpr char kPulseByte = '.';
constexpr char kReplyByte = '!';
constexpr int kListenMilliseconds = 50;
/// That a worker gets to leave after its reply, and again to die of SIGKILL, which a hung driver can delay for ever.
constexpr double kLeaveSeconds = 10;

void send_all(int socket, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return;
    bytes.remove_prefix(std::max<ssize_t>(sent, 0));
  }
}

/// Returns false once the other end has no more to say.
bool receive_some(int socket, std::string& bytes) {
  std::array<char, 4096> buffer;
  const ssize_t got = ::recv(socket, buffer.data(), buffer.size(), 0);
  bytes.append(buffer.data(), std::max<ssize_t>(got, 0));
  return got > 0 || (got < 0 && errno == EINTR);
}

}  // namespace

Worker::Worker(const proto::WorkerRequest& request) {
  std::array<int, 2> ends = {};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw Error(TY_TEXT("This program cannot be started: {0}. Build or install Trainyard again."),
                system_message(errno));
  }
  socket_ = ends[0];
  try {
    child_.emplace(std::vector{std::string(kWorkerArgument)}, -1, ends[1]);
  } catch (const Error&) {
    for (const int end : ends) ::close(end);
    throw;
  }
  ::close(ends[1]);
  send_all(socket_, request.SerializeAsString());
  ::shutdown(socket_, SHUT_WR);
}

Worker::~Worker() {
  if (!child_->has_ended()) finish();
  ::close(socket_);
}

bool Worker::is_done() {
  pollfd wanted = {.fd = socket_, .events = POLLIN};
  if (closed_) return true;
  if (::poll(&wanted, 1, kListenMilliseconds) <= 0) {
    silent_seconds_ += kListenMilliseconds / 1000.0;
    return false;
  }
  silent_seconds_ = 0;
  closed_ = !receive_some(socket_, heard_);
  heard_.erase(0, heard_.find_first_not_of(kPulseByte));
  return closed_;
}

void Worker::interrupt() const { child_->send_signal(SIGTERM); }

std::optional<proto::WorkerReply> Worker::finish() {
  const auto wait_for_end = [this] {
    for (const Stopwatch clock; !child_->has_ended() && clock.seconds() < kLeaveSeconds;)
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
  };
  if (closed_) wait_for_end();
  child_->send_signal(SIGKILL);
  wait_for_end();
  proto::WorkerReply reply;
  const bool whole = heard_.size() > 1 && heard_.back() == kReplyByte;
  if (!whole || !reply.ParseFromString(heard_.substr(1, heard_.size() - 2))) return std::nullopt;
  return reply;
}

ParentChannel::ParentChannel() {
  std::string bytes;
  while (receive_some(kChildChannel, bytes)) continue;
  if (bytes.empty() || !request_.ParseFromString(bytes)) {
    throw InputError(TY_TEXT("\"{0}\" was not expected. See {1} --help."), kWorkerArgument, "trainyard-cli");
  }
  pulses_ = std::jthread([this](const std::stop_token& closing) { pulse(closing); });
}

void ParentChannel::reply(const proto::WorkerReply& reply) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(replied_, true)) return;
  send_all(kChildChannel, kReplyByte + reply.SerializeAsString() + kReplyByte);
  ::shutdown(kChildChannel, SHUT_WR);
}

void ParentChannel::pulse(const std::stop_token& closing) {
  std::unique_lock lock(mutex_);
  std::condition_variable_any sleeper;
  while (!closing.stop_requested() && !replied_) {
    // A parent that is only suspended lets the socket fill.
    if (::send(kChildChannel, &kPulseByte, 1, MSG_NOSIGNAL | MSG_DONTWAIT) < 0 && errno != EAGAIN) {
      interrupt_.request_stop();
    }
    sleeper.wait_for(lock, closing, std::chrono::milliseconds(100), [] { return false; });
  }
}

}  // namespace ty
