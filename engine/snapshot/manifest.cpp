#include "engine/snapshot/manifest.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "engine/snapshot/chunks.h"
#include "engine/snapshot/manifest.pb.h"

namespace ty::snapshot {
namespace {

static_assert(std::endian::native == std::endian::little, "Snapshots store numbers as they lie in memory");

// The file is the magic, the version, the protobuf message, and a checksum of all that.
constexpr std::string_view kMagic = "TYSNAPSH";
constexpr uint32_t kFormatVersion = 1;
constexpr size_t kHeadBytes = kMagic.size() + sizeof kFormatVersion;

using TensorMessage = proto::SnapshotManifest::Tensor;
using TypePair = std::pair<ElementType, TensorMessage::Type>;
constexpr std::array<TypePair, 4> kStoredTypes{{{ElementType::float32, TensorMessage::FLOAT32},
                                                {ElementType::uint8, TensorMessage::UINT8},
                                                {ElementType::uint32, TensorMessage::UINT32},
                                                {ElementType::uint64, TensorMessage::UINT64}}};

template <class Number>
void append_number(std::string& text, Number number) {
  text.append(reinterpret_cast<const char*>(&number), sizeof number);
}

template <class Number>
Number number_at(std::string_view text, size_t offset) {
  Number number = 0;
  std::memcpy(&number, text.data() + offset, sizeof number);
  return number;
}

[[noreturn]] void fail_damaged_manifest() {
  throw Error(TY_TEXT("The snapshot's manifest is damaged. Use another snapshot."));
}

proto::SnapshotManifest unwrap(std::string_view contents) {
  if (contents.size() < kHeadBytes + sizeof(uint64_t) || !contents.starts_with(kMagic)) fail_damaged_manifest();
  const std::string_view covered = contents.substr(0, contents.size() - sizeof(uint64_t));
  if (checksum(bytes_of(covered)) != number_at<uint64_t>(contents, covered.size())) fail_damaged_manifest();
  if (const auto version = number_at<uint32_t>(contents, kMagic.size()); version > kFormatVersion) {
    throw LaterFormat(
        TY_TEXT("The snapshot has format {0}, and this release reads up to format {1}. Update Trainyard."), version,
        kFormatVersion);
  }
  proto::SnapshotManifest message;
  if (!message.ParseFromString(std::string(covered.substr(kHeadBytes)))) fail_damaged_manifest();
  return message;
}

StoredTensor decode_tensor(const TensorMessage& message) {
  StoredTensor tensor{.info = {.name = message.name(),
                               .type = std::ranges::find(kStoredTypes, message.type(), &TypePair::second)->first,
                               .shape = {message.shape().begin(), message.shape().end()}},
                      .file = message.file(),
                      .checksums = {message.checksums().begin(), message.checksums().end()}};
  const std::optional<int64_t> bytes = tensor_bytes(tensor.info.type, tensor.info.shape);
  const bool inside_folder = tensor.file.find('/') == std::string::npos;
  if (!message.has_type() || !bytes || !inside_folder || chunk_count(*bytes) != std::ssize(tensor.checksums)) {
    fail_damaged_manifest();
  }
  tensor.info.bytes = *bytes;
  return tensor;
}

}  // namespace

std::optional<int64_t> tensor_bytes(ElementType type, const std::vector<int64_t>& shape) {
  auto bytes = static_cast<int64_t>(element_bytes(type));
  for (const int64_t length : shape) {
    if (length < 0 || __builtin_mul_overflow(bytes, length, &bytes)) return std::nullopt;
  }
  return bytes;
}

SnapshotInfo describe(const fs::path& snapshot, const Manifest& manifest) {
  SnapshotInfo info{
      .path = snapshot, .header = manifest.header, .created_unix_ms = manifest.created_unix_ms, .ok = true};
  for (const StoredTensor& tensor : manifest.tensors) {
    info.tensors.push_back(tensor.info);
    if (__builtin_add_overflow(info.bytes, tensor.info.bytes, &info.bytes)) fail_damaged_manifest();
  }
  return info;
}

std::string encode(const Manifest& manifest) {
  proto::SnapshotManifest message;
  message.set_step(manifest.header.step);
  message.set_samples(manifest.header.samples);
  message.set_train_seconds(manifest.header.train_seconds);
  message.set_spec(manifest.header.spec);
  message.set_profile(manifest.header.profile);
  message.set_created_unix_ms(manifest.created_unix_ms);
  for (const auto& [name, value] : manifest.header.metrics) {
    auto& metric = *message.add_metrics();
    metric.set_name(name);
    metric.set_value(value);
  }
  for (const StoredTensor& tensor : manifest.tensors) {
    TensorMessage& stored = *message.add_tensors();
    stored.set_name(tensor.info.name);
    stored.set_type(std::ranges::find(kStoredTypes, tensor.info.type, &TypePair::first)->second);
    stored.mutable_shape()->Add(tensor.info.shape.begin(), tensor.info.shape.end());
    stored.set_file(tensor.file);
    stored.mutable_checksums()->Add(tensor.checksums.begin(), tensor.checksums.end());
  }
  std::string contents(kMagic);
  append_number(contents, kFormatVersion);
  message.AppendToString(&contents);
  append_number(contents, checksum(bytes_of(contents)));
  return contents;
}

Manifest read_manifest(const fs::path& snapshot) {
  std::error_code failure;
  if (!fs::exists(snapshot / kManifestFile, failure) && !failure) {
    throw Error(TY_TEXT("The snapshot's manifest is missing. Use another snapshot."));
  }
  if (readable_file_size(snapshot / kManifestFile) > kMostManifestBytes) fail_damaged_manifest();
  const proto::SnapshotManifest message = unwrap(read_file(snapshot / kManifestFile, kMostManifestBytes));
  Manifest manifest{.header = {.step = message.step(),
                               .samples = message.samples(),
                               .train_seconds = message.train_seconds(),
                               .spec = message.spec(),
                               .profile = message.profile()},
                    .created_unix_ms = message.created_unix_ms()};
  for (const auto& metric : message.metrics()) manifest.header.metrics[metric.name()] = metric.value();
  for (const TensorMessage& tensor : message.tensors()) manifest.tensors.push_back(decode_tensor(tensor));
  return manifest;
}

}  // namespace ty::snapshot
