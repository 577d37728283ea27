#include "engine/export/events_writer.h"

#include "engine/export/events.pb.h"

namespace ty {
namespace {

template <class Integer>
std::string little_endian_bytes(Integer value) {
  std::string bytes(sizeof value, '\0');
  for (size_t at = 0; at < bytes.size(); ++at) bytes[at] = static_cast<char>(value >> (8 * at));
  return bytes;
}

/// Returns the CRC-32C, rotated and offset as the TFRecord format requires.
std::string masked_checksum(std::string_view bytes) {
  uint32_t sum = ~0U;
  for (const unsigned char byte : bytes) {
    sum ^= byte;
    for (int bit = 0; bit < 8; ++bit) sum = (sum >> 1) ^ ((sum & 1) * 0x82F63B78U);
  }
  sum = ~sum;
  return little_endian_bytes<uint32_t>(((sum >> 15) | (sum << 17)) + 0xA282EAD8U);
}

}  // namespace

EventsWriter::EventsWriter(const fs::path& file, double unix_seconds) : file_(files_.add(file)) {
  proto::BoardEvent event;
  event.set_wall_time(unix_seconds);
  event.set_file_version("brain.Event:2");
  add_record(event.SerializeAsString());
}

void EventsWriter::add(int64_t step, double unix_seconds, const std::map<std::string, double>& scalars) {
  proto::BoardEvent event;
  event.set_wall_time(unix_seconds);
  event.set_step(step);
  for (const auto& [name, value] : scalars) {
    proto::BoardEvent::Scalar& scalar = *event.mutable_summary()->add_scalars();
    scalar.set_tag(name);
    scalar.set_value(static_cast<float>(value));
  }
  add_record(event.SerializeAsString());
}

void EventsWriter::add_record(const std::string& bytes) {
  constexpr size_t kPendingBytes = size_t{1} << 20;
  const std::string length = little_endian_bytes<uint64_t>(bytes.size());
  pending_ += length + masked_checksum(length) + bytes + masked_checksum(bytes);
  if (pending_.size() < kPendingBytes) return;
  file_.append(pending_);
  pending_.clear();
}

void EventsWriter::finish() {
  file_.append(pending_);
  files_.commit();
}

}  // namespace ty
