#include "engine/hub/safetensors.h"

#include <fcntl.h>

#include <bit>
#include <cstring>

#include "engine/core/memory_claim.h"
#include "engine/hub/json.h"

namespace ty::hub {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr uint64_t kMostHeaderBytes = 16 << 20;
/// Three letters can stand for a string or an array, with its own allocation.
constexpr double kMostHeaderGrowth = 32;
constexpr int kMostHeaderDepth = 8;
/// With a callback, the parser's time grows with the square of this.
constexpr int kMostTensors = 20000;

[[noreturn]] void fail_safetensors(const fs::path& file) {
  throw InputError({file}, TY_TEXT("This is not a .safetensors file, or it is cut short."));
}

Json parse_header(const fs::path& file, const std::string& text) {
  int objects = 0;
  const auto check_limits = [&](int depth, Json::parse_event_t event, const Json&) {
    if (depth > kMostHeaderDepth) fail_safetensors(file);
    if (depth > 0 && event == Json::parse_event_t::object_start && ++objects > kMostTensors) {
      throw InputError({file}, TY_TEXT("This file has more than {0} tensors. Save only those of the net."),
                       kMostTensors);
    }
    return true;
  };
  return Json::parse(text, check_limits, false);
}

bool shape_fits_bytes(const TensorInfo& tensor) {
  uint64_t bytes = tensor.type == "F64" ? 8 : tensor.type == "F32" ? 4 : 2;
  for (const int64_t extent : tensor.shape) {
    if (extent < 0 || __builtin_mul_overflow(bytes, extent, &bytes)) return false;
  }
  return !tensor.is_real() || bytes == tensor.end - tensor.begin;
}

float from_half(uint16_t bits) {
  const uint32_t size = (bits & 0x7FFFU) << 13;
  const uint32_t sign = (bits & 0x8000U) << 16;
  if ((bits & 0x7C00) == 0x7C00) return std::bit_cast<float>(sign | size | 0x7F800000U);
  // The factor moves the exponent's bias from 15 to 127, and is right for subnormal numbers too.
  return std::bit_cast<float>(sign | size) * 0x1p112F;
}

/// It reads in blocks, so that a tensor is held only once.
template <class Stored, class Convert>
std::vector<float> read_converted(const Descriptor& opened, const fs::path& file, size_t offset, size_t bytes,
                                  const Convert& convert) {
  constexpr size_t kBlockValues = size_t{1} << 16;
  const size_t count = bytes / sizeof(Stored);
  std::vector<float> values;
  make_room(values, count);
  std::vector<Stored> block;
  while (values.size() < count) {
    const size_t done = values.size();
    block.resize(std::min(kBlockValues, count - done));
    const std::span into(reinterpret_cast<char*>(block.data()), block.size() * sizeof(Stored));
    if (read_at(opened, file, offset + done * sizeof(Stored), into) < into.size()) fail_safetensors(file);
    values.resize(done + block.size());
    std::ranges::transform(block, &values[done], convert);
  }
  return values;
}

}  // namespace

SafetensorsHeader read_safetensors_header(const fs::path& file, uint64_t file_bytes, const RangeReader& read) {
  const auto exactly = [&](uint64_t offset, size_t size) {
    if (size == 0 || offset > file_bytes || size > file_bytes - offset) fail_safetensors(file);
    std::string bytes = read(offset, size);
    if (bytes.size() != size) fail_safetensors(file);
    return bytes;
  };
  uint64_t size = 0;
  std::memcpy(&size, exactly(0, sizeof size).data(), sizeof size);
  if (size > file_bytes - sizeof size) fail_safetensors(file);
  if (size > kMostHeaderBytes)
    throw InputError({file}, TY_TEXT("This file's header is larger than 16 MiB. Save only the tensors of the net."));
  require_memory(kMostHeaderGrowth * size);
  const Json entries = parse_header(file, exactly(sizeof size, size));
  if (!entries.is_object()) fail_safetensors(file);

  SafetensorsHeader header{.data_begin = sizeof size + size};
  try {
    for (const auto& [name, entry] : entries.get_ref<const Json::object_t&>()) {
      if (name == "__metadata__") continue;
      const Json& offsets = entry.at("data_offsets");
      const auto whole = [](const Json& number) { return number.is_number_unsigned(); };
      if (!std::ranges::all_of(offsets, whole) || !std::ranges::all_of(entry.at("shape"), whole))
        fail_safetensors(file);
      TensorInfo tensor{.type = entry.at("dtype"),
                        .shape = entry.at("shape").get<std::vector<int64_t>>(),
                        .begin = offsets.at(0),
                        .end = offsets.at(1)};
      if (tensor.begin > tensor.end || tensor.end > file_bytes - header.data_begin || !shape_fits_bytes(tensor))
        fail_safetensors(file);
      header.tensors.emplace(name, std::move(tensor));
    }
  } catch (const Json::exception&) {
    fail_safetensors(file);
  }
  return header;
}

SafetensorsFile::SafetensorsFile(const fs::path& file) : file_(file), opened_(file, O_RDONLY | O_NONBLOCK) {
  header_ = read_safetensors_header(file, readable_file_size(file), [&](uint64_t offset, size_t size) {
    std::string bytes(size, '\0');
    bytes.resize(read_at(opened_, file_, offset, bytes));
    return bytes;
  });
}

std::vector<float> SafetensorsFile::read(const std::string& name) const {
  const TensorInfo& tensor = header_.tensors.at(name);
  const size_t offset = header_.data_begin + tensor.begin;
  const size_t bytes = tensor.end - tensor.begin;
  const auto narrowed = [](auto value) { return static_cast<float>(value); };
  if (tensor.type == "F32") return read_converted<float>(opened_, file_, offset, bytes, narrowed);
  if (tensor.type == "F64") return read_converted<double>(opened_, file_, offset, bytes, narrowed);
  if (tensor.type == "F16") return read_converted<uint16_t>(opened_, file_, offset, bytes, from_half);
  if (tensor.type == "BF16") {
    return read_converted<uint16_t>(opened_, file_, offset, bytes,
                                    [](uint16_t bits) { return std::bit_cast<float>(uint32_t{bits} << 16); });
  }
  throw InputError({file_}, TY_TEXT("The tensor \"{0}\" is of the type {1}. Save it as F32, F16 or BF16."), name,
                   tensor.type);
}

void write_safetensors(AtomicFile& out, const State& tensors) {
  Json header = {{"__metadata__", {{"format", "pt"}}}};
  size_t offset = 0;
  for (const Tensor& tensor : tensors) {
    const size_t end = offset + tensor.values<float>().size_bytes();
    header[tensor.name] = {{"dtype", "F32"}, {"shape", tensor.shape}, {"data_offsets", {offset, end}}};
    offset = end;
  }
  std::string text = header.dump(-1, ' ', false, Json::error_handler_t::replace);
  text.resize((text.size() + 7) / 8 * 8, ' ');
  const uint64_t size = text.size();
  out.append(std::as_bytes(std::span(&size, 1)));
  out.append(text);
  for (const Tensor& tensor : tensors) out.append(tensor.bytes);
}

}  // namespace ty::hub
