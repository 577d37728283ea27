#include "engine/remote/link.h"

#include <zlib.h>

#include <cstring>

namespace ty::remote {
namespace {

struct FrameHeader {
  uint32_t length = 0;
  uint32_t checksum = 0;
};

constexpr size_t kHeaderBytes = Link::kFrameMark.size() + sizeof(FrameHeader);

uint32_t checksum_of(std::string_view bytes) {
  return ::crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

std::string framed(const wire::Frame& frame) {
  std::string bytes(Link::kFrameMark);
  bytes.resize(kHeaderBytes);
  frame.AppendToString(&bytes);
  const std::string_view body = std::string_view(bytes).substr(kHeaderBytes);
  const FrameHeader header{static_cast<uint32_t>(body.size()), checksum_of(body)};
  std::memcpy(&bytes[Link::kFrameMark.size()], &header, sizeof header);
  return bytes;
}

}  // namespace

Link::Link(OwnedFd input, OwnedFd output, std::string arrived)
    : input_(std::move(input)),
      output_(std::move(output)),
      arrived_(std::move(arrived)),
      writer_([this](const std::stop_token& closing) { write_frames(closing); }) {}

void Link::send(const wire::Frame& frame) {
  if (closed_.stop_requested()) return;
  std::string bytes = framed(frame);
  const std::scoped_lock lock(mutex_);
  outbox_.push_back(std::move(bytes));
  changed_.notify_all();
}

std::optional<wire::Frame> Link::receive(std::chrono::milliseconds patience) {
  do {
    // The last bytes may be the start of a mark.
    const size_t tail = arrived_.size() - std::min(arrived_.size(), kFrameMark.size());
    const size_t mark = arrived_.find(kFrameMark);
    arrived_.erase(0, mark != std::string::npos ? mark : tail);
    if (arrived_.size() < kHeaderBytes) continue;
    FrameHeader header;
    std::memcpy(&header, &arrived_[kFrameMark.size()], sizeof header);
    if (arrived_.size() < kHeaderBytes + header.length) continue;
    const std::string_view body = std::string_view(arrived_).substr(kHeaderBytes, header.length);
    wire::Frame frame;
    if (checksum_of(body) != header.checksum || !frame.ParseFromArray(body.data(), static_cast<int>(body.size())))
      break;
    arrived_.erase(0, kHeaderBytes + header.length);
    return frame;
  } while (read_some(input_.number(), arrived_, closed_.get_token(), patience));
  return std::nullopt;
}

void Link::flush() {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, closed_.get_token(), std::chrono::seconds(1), [this] { return outbox_.empty(); });
}

void Link::write_frames(const std::stop_token& closing) {
  std::unique_lock lock(mutex_);
  while (!closing.stop_requested()) {
    if (!changed_.wait_for(lock, closing, std::chrono::seconds(2), [this] { return !outbox_.empty(); })) {
      outbox_.push_back(framed({}));
      continue;
    }
    const std::string& next = outbox_.front();
    lock.unlock();
    if (!write_whole(output_.number(), next, closing)) return close();
    lock.lock();
    outbox_.pop_front();
    changed_.notify_all();
  }
}

}  // namespace ty::remote
