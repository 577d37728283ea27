#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

#include "engine/remote/local_socket.h"
#include "engine/remote/wire.pb.h"

namespace ty::remote {

/// Sends and receives frames over a pair of descriptors. On the wire a frame is kFrameMark, its length and its CRC-32
/// as 32-bit numbers with the lowest byte first, and its message. Whatever stands between frames is skipped, such as
/// the output of a shell's profile. When there is nothing to send, an empty frame goes out every two seconds.
class Link {
 public:
  static constexpr std::string_view kFrameMark = "\xF5TY\xF6";

  /// `arrived` has been read from the input already.
  Link(OwnedFd input, OwnedFd output, std::string arrived = {});

  /// Any thread may call it, and it never blocks.
  void send(const wire::Frame& frame);
  /// Returns nothing once the link is closed or damaged, or has been silent for as long as the patience. One thread at
  /// a time calls it.
  std::optional<wire::Frame> receive(std::chrono::milliseconds patience = kForEver);
  /// Waits a moment for what has yet to be written.
  void flush();
  /// Makes receive() return. Any thread may call it.
  void close() { closed_.request_stop(); }

 private:
  void write_frames(const std::stop_token& closing);

  OwnedFd input_;
  OwnedFd output_;
  std::string arrived_;
  std::stop_source closed_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  /// The first is being written.
  std::deque<std::string> outbox_;
  std::jthread writer_;
};

}  // namespace ty::remote
