#pragma once

// Sockets between this user's processes on one machine. They have abstract names, so none is left behind in a folder,
// and a home folder on the network does not matter. Each end refuses a peer of another user.

#include <chrono>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>

namespace ty::remote {

/// Owns a descriptor, or is empty.
class OwnedFd {
 public:
  explicit OwnedFd(int number = -1) : number_(number) {}
  ~OwnedFd();
  OwnedFd(OwnedFd&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  OwnedFd& operator=(OwnedFd other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }

  int number() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_;
};

/// Returns another descriptor for the same file, which child processes do not inherit.
OwnedFd duplicate(int descriptor);

/// Returns an empty one if the name is taken. Throws Error.
OwnedFd listen_on(const std::string& name);
/// These two return an empty one if nobody is there.
OwnedFd accept_from(const OwnedFd& listener, const std::stop_token& stop, std::chrono::milliseconds patience);
OwnedFd connect_to(const std::string& name);

inline constexpr std::chrono::milliseconds kForEver{-1};

/// Waits for one of poll(2)'s events, or for the other end to close. Returns false after a stop or the patience.
bool wait_for(int descriptor, int16_t events, const std::stop_token& stop,
              std::chrono::milliseconds patience = kForEver);
/// Appends what has arrived, once there is something. Returns false at the end, after a stop, or after the patience.
bool read_some(int descriptor, std::string& bytes, const std::stop_token& stop,
               std::chrono::milliseconds patience = kForEver);
/// Returns false if the other end has gone, after a stop, or if nothing could be written for as long as the patience.
bool write_whole(int descriptor, std::string_view bytes, const std::stop_token& stop,
                 std::chrono::milliseconds patience = kForEver);

}  // namespace ty::remote
