#include "engine/remote/local_socket.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <cstddef>

#include "engine/core/error.h"
#include "engine/core/files.h"

namespace ty::remote {
namespace {

/// Calls bind(2) or connect(2).
bool use_name(const OwnedFd& socket, const std::string& name, int (*call)(int, const sockaddr*, socklen_t)) {
  sockaddr_un address = {.sun_family = AF_UNIX};
  const size_t length = name.copy(address.sun_path + 1, sizeof address.sun_path - 1);
  return call(socket.number(), reinterpret_cast<const sockaddr*>(&address),
              offsetof(sockaddr_un, sun_path) + 1 + length) == 0;
}

OwnedFd if_ours(OwnedFd socket) {
  ucred peer = {};
  socklen_t size = sizeof peer;
  const bool is_ours =
      ::getsockopt(socket.number(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.uid == ::geteuid();
  return is_ours ? std::move(socket) : OwnedFd();
}

}  // namespace

OwnedFd::~OwnedFd() {
  if (number_ >= 0) ::close(number_);
}

OwnedFd duplicate(int descriptor) { return OwnedFd(::fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)); }

OwnedFd listen_on(const std::string& name) {
  OwnedFd socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
  if (use_name(socket, name, ::bind) && ::listen(socket.number(), SOMAXCONN) == 0) return socket;
  if (errno == EADDRINUSE) return OwnedFd();
  throw Error(TY_TEXT("A local socket cannot be made: {0}."), system_message(errno));
}

OwnedFd accept_from(const OwnedFd& listener, const std::stop_token& stop, std::chrono::milliseconds patience) {
  if (!wait_for(listener.number(), POLLIN, stop, patience)) return OwnedFd();
  return if_ours(OwnedFd(::accept4(listener.number(), nullptr, nullptr, SOCK_CLOEXEC)));
}

OwnedFd connect_to(const std::string& name) {
  OwnedFd socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
  return use_name(socket, name, ::connect) ? if_ours(std::move(socket)) : OwnedFd();
}

bool wait_for(int descriptor, int16_t events, const std::stop_token& stop, std::chrono::milliseconds patience) {
  const OwnedFd alarm(::eventfd(0, EFD_CLOEXEC));
  const std::stop_callback ring(stop, [&alarm] { ::eventfd_write(alarm.number(), 1); });
  std::array<pollfd, 2> watched = {{{.fd = descriptor, .events = events}, {.fd = alarm.number(), .events = POLLIN}}};
  while (::poll(watched.data(), watched.size(), static_cast<int>(patience.count())) < 0 && errno == EINTR) continue;
  return watched[0].revents != 0 && !stop.stop_requested();
}

bool read_some(int descriptor, std::string& bytes, const std::stop_token& stop, std::chrono::milliseconds patience) {
  if (!wait_for(descriptor, POLLIN, stop, patience)) return false;
  std::array<char, 1 << 16> buffer;
  const ssize_t got = ::read(descriptor, buffer.data(), buffer.size());
  bytes.append(buffer.data(), std::max<ssize_t>(got, 0));
  return got > 0 || (got < 0 && (errno == EINTR || errno == EAGAIN));
}

bool write_whole(int descriptor, std::string_view bytes, const std::stop_token& stop,
                 std::chrono::milliseconds patience) {
  while (!bytes.empty()) {
    ssize_t sent = ::send(descriptor, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent < 0 && errno == ENOTSOCK) {
      // A pipe that has room takes this much without blocking.
      if (!wait_for(descriptor, POLLOUT, stop, patience)) return false;
      sent = ::write(descriptor, bytes.data(), std::min<size_t>(bytes.size(), PIPE_BUF));
    }
    if (sent < 0 && ((errno != EAGAIN && errno != EINTR) || !wait_for(descriptor, POLLOUT, stop, patience)))
      return false;
    bytes.remove_prefix(std::max<ssize_t>(sent, 0));
  }
  return true;
}

}  // namespace ty::remote
