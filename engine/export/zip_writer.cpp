#include "engine/export/zip_writer.h"

#include <zlib.h>

namespace ty {
namespace {

constexpr uint64_t kZip64Version = 45;
constexpr uint64_t kSizesFollowData = 8;
constexpr uint64_t kFirstOfJanuary1980 = 0x21;
constexpr uint64_t kSeeZip64Field = 0xFFFFFFFF;
constexpr uint64_t kZip64FieldId = 1;

/// Little-endian fields, in the order of PKWARE's APPNOTE.
struct Record {
  std::string text;

  Record& number(uint64_t value, int bytes) {
    for (int byte = 0; byte < bytes; ++byte) text += static_cast<char>(value >> (8 * byte));
    return *this;
  }
  Record& u16(uint64_t value) { return number(value, 2); }
  Record& u32(uint64_t value) { return number(value, 4); }
  Record& u64(uint64_t value) { return number(value, 8); }
  /// The fields that a member's own header and its line in the directory share.
  Record& member(const std::string& name, uint32_t crc, uint64_t extra_bytes) {
    u16(kZip64Version).u16(kSizesFollowData).u16(0).u16(0).u16(kFirstOfJanuary1980);
    return u32(crc).u32(kSeeZip64Field).u32(kSeeZip64Field).u16(name.size()).u16(extra_bytes);
  }
};

}  // namespace

void ZipWriter::write(Bytes bytes) {
  file_.append(bytes);
  written_ += bytes.size();
}

void ZipWriter::begin_member(std::string name) {
  Record header{"PK\3\4"};
  header.member(name, 0, 20).text += name;
  header.u16(kZip64FieldId).u16(16).u64(0).u64(0);
  members_.push_back({.name = std::move(name), .offset = written_});
  write(bytes_of(header.text));
}

void ZipWriter::append(Bytes bytes) {
  if (bytes.empty()) return;
  Member& member = members_.back();
  member.crc = crc32_z(member.crc, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  member.size += bytes.size();
  write(bytes);
}

void ZipWriter::end_member() {
  const Member& member = members_.back();
  write(bytes_of(Record{"PK\7\10"}.u32(member.crc).u64(member.size).u64(member.size).text));
}

void ZipWriter::finish() {
  Record tail;
  for (const Member& member : members_) {
    tail.text += "PK\1\2";
    tail.u16(kZip64Version).member(member.name, member.crc, 28).u16(0).u16(0).u16(0).u32(0).u32(kSeeZip64Field);
    tail.text += member.name;
    tail.u16(kZip64FieldId).u16(24).u64(member.size).u64(member.size).u64(member.offset);
  }
  const uint64_t directory_bytes = tail.text.size();
  const uint64_t count = members_.size();
  tail.text += "PK\6\6";
  tail.u64(44).u16(kZip64Version).u16(kZip64Version).u32(0).u32(0);
  tail.u64(count).u64(count).u64(directory_bytes).u64(written_);
  tail.text += "PK\6\7";
  tail.u32(0).u64(written_ + directory_bytes).u32(1);
  tail.text += "PK\5\6";
  tail.u16(0).u16(0).u16(count).u16(count).u32(directory_bytes).u32(kSeeZip64Field).u16(0);
  write(bytes_of(tail.text));
}

}  // namespace ty
