// Tensors are named as PyTorch names them, so that the ResNet presets and timm's ResNets read each other's files.

#include <fcntl.h>

#include <bit>
#include <cmath>
#include <cstring>
#include <nlohmann/json.hpp>

#include "engine/core/memory_claim.h"
#include "engine/data/text/byte_stream.h"
#include "engine/export/output.h"
#include "engine/models/network/exchange/weight_file.h"
#include "engine/nn/ops/batch_norm.h"
#include "engine/nn/ops/elementwise.h"

namespace ty::network {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr uint64_t kMostHeaderBytes = 16 << 20;
/// Three letters can stand for a string or an array, with its own allocation.
constexpr double kMostHeaderGrowth = 32;
constexpr int kMostHeaderDepth = 8;
/// With a callback, the parser's time grows with the square of this.
constexpr int kMostTensors = 20000;

/// A batch norm has only two: its sum of weights is divided out.
std::vector<std::string> tensor_names(const Net& net, const Layer& layer) {
  if (layer.operation.is<nn::BatchNorm>()) {
    return {layer.name + ".running_mean", layer.name + ".running_var"};
  }
  const bool scales = layer.operation.is<nn::Scale>();
  if (layer.operation.is<nn::Bias>() || (scales && layer.inputs.size() == 2)) {
    return {layer.name + ".bias"};
  }
  std::string stem = layer.name;
  // PyTorch's batch norm is both Caffe's, "bn1", and the Scale after it, "bn1.scale".
  if (scales && &layer != net.layers.data()) {
    const Layer& before = *std::prev(&layer);
    if (before.operation.is<nn::BatchNorm>() && stem == before.name + ".scale") stem = before.name;
  }
  return {stem + ".weight", stem + ".bias"};
}

float from_half(uint16_t bits) {
  const int exponent = (bits >> 10) & 31;
  const int fraction = bits & 1023;
  const float size = exponent == 31  ? INFINITY
                     : exponent == 0 ? std::ldexp(static_cast<float>(fraction), -24)
                                     : std::ldexp(static_cast<float>(fraction + 1024), exponent - 25);
  return (bits >> 15) != 0 ? -size : size;
}

class SafetensorsFile {
 public:
  explicit SafetensorsFile(const fs::path& file)
      : file_(file), file_bytes_(readable_file_size(file)), opened_(file, O_RDONLY | O_NONBLOCK) {
    uint64_t size = 0;
    std::memcpy(&size, bytes_at(0, sizeof size).data(), sizeof size);
    if (size > file_bytes_ - sizeof size) fail();
    if (size > kMostHeaderBytes)
      throw InputError({file}, TY_TEXT("This file's header is larger than 16 MiB. Save only the tensors of the net."));
    require_memory(kMostHeaderGrowth * size);
    int objects = 0;
    const auto check_limits = [&](int depth, nlohmann::json::parse_event_t event, const nlohmann::json&) {
      if (depth > kMostHeaderDepth) fail();
      if (depth > 0 && event == nlohmann::json::parse_event_t::object_start && ++objects > kMostTensors) {
        throw InputError({file}, TY_TEXT("This file has more than {0} tensors. Save only those of the net."),
                         kMostTensors);
      }
      return true;
    };
    header_ = nlohmann::json::parse(bytes_at(sizeof size, size), check_limits, false);
    if (!header_.is_object()) fail();
    data_begin_ = sizeof size + size;
  }

  bool has(const std::string& name) const { return header_.contains(name); }

  StoredArray read(const std::string& name) const {
    try {
      const nlohmann::json& entry = header_.at(name);
      const auto [begin, end] = entry.at("data_offsets").get<std::array<uint64_t, 2>>();
      if (begin > end || end > file_bytes_ - data_begin_) fail();
      return {entry.at("shape").get<Shape>(), floats(name, entry.at("dtype"), data_begin_ + begin, end - begin)};
    } catch (const nlohmann::json::exception&) {
      fail();
    }
  }

 private:
  std::string bytes_at(size_t offset, size_t size) const {
    std::string bytes(size, '\0');
    if (read_at(opened_, file_, offset, bytes) < size) fail();
    return bytes;
  }

  /// It reads in blocks, so that a tensor is held only once.
  template <class Stored>
  std::vector<float> converted(size_t offset, size_t bytes, float (*convert)(Stored)) const {
    constexpr size_t kBlockValues = size_t{1} << 16;
    const size_t count = bytes / sizeof(Stored);
    std::vector<float> values;
    make_room(values, count);
    while (values.size() < count) {
      const std::string block = bytes_at(offset + values.size() * sizeof(Stored),
                                         std::min(kBlockValues, count - values.size()) * sizeof(Stored));
      for (size_t at = 0; at < block.size(); at += sizeof(Stored)) {
        Stored value;
        std::memcpy(&value, &block[at], sizeof value);
        values.push_back(convert(value));
      }
    }
    return values;
  }

  std::vector<float> floats(const std::string& name, const std::string& type, size_t offset, size_t bytes) const {
    if (type == "F32") return converted<float>(offset, bytes, [](float value) { return value; });
    if (type == "F64") return converted<double>(offset, bytes, [](double value) { return static_cast<float>(value); });
    if (type == "F16") return converted<uint16_t>(offset, bytes, from_half);
    if (type == "BF16") {
      return converted<uint16_t>(offset, bytes,
                                 [](uint16_t bits) { return std::bit_cast<float>(uint32_t{bits} << 16); });
    }
    throw InputError({file_}, TY_TEXT("The tensor \"{0}\" is of the type {1}. Save it as F32, F16 or BF16."), name,
                     type);
  }

  [[noreturn]] void fail() const {
    throw InputError({file_}, TY_TEXT("This is not a .safetensors file, or it is cut short."));
  }

  fs::path file_;
  size_t file_bytes_;
  Descriptor opened_;
  nlohmann::json header_;
  size_t data_begin_ = 0;
};

}  // namespace

WeightFile open_safetensors(const fs::path& file, const Net& net) {
  return [stored = std::make_shared<const SafetensorsFile>(file), &net](const Layer& layer) {
    std::vector<StoredArray> arrays;
    for (const std::string& name : tensor_names(net, layer)) {
      if (stored->has(name)) arrays.push_back(stored->read(name));
    }
    if (const auto* norm = layer.operation.as<nn::BatchNorm>(); norm != nullptr && arrays.size() == 2) {
      // The sum of weights that a long run settles at, so that the next batch counts no more than any other.
      const float weight = norm->momentum < 1 ? std::round(1 / (1 - norm->momentum)) : 1;
      for (StoredArray& array : arrays) {
        for (float& value : array.values) value *= weight;
      }
      arrays.push_back({{1}, {weight}});
    }
    return arrays;
  };
}

void write_safetensors(const fs::path& file, const Net& net, const State& weights) {
  nlohmann::json header = {{"__metadata__", {{"format", "pt"}}}};
  std::vector<float> data;
  for (const Layer& layer : net.layers) {
    const std::vector<std::string> names = tensor_names(net, layer);
    for (size_t at = 0; at < std::min(names.size(), layer.parameters.size()); ++at) {
      if (header.contains(names[at])) {
        throw InputError({file}, TY_TEXT("Two layers' weights would both be \"{0}\". Use .caffemodel."), names[at]);
      }
      const Parameter& parameter = net.parameters[layer.parameters[at]];
      const size_t begin = data.size();
      const auto append = [&](const auto& values) { data.insert(data.end(), values.begin(), values.end()); };
      if (layer.operation.is<nn::BatchNorm>()) {
        append(nn::running_moment(net, weights, layer, static_cast<int>(at)));
      } else {
        append(nn::values_in(weights, parameter));
      }
      header[names[at]] = {{"dtype", "F32"},
                           {"shape", parameter.shape},
                           {"data_offsets", {begin * sizeof(float), data.size() * sizeof(float)}}};
    }
  }
  std::string text = header.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  text.resize((text.size() + 7) / 8 * 8, ' ');
  const uint64_t size = text.size();
  OutputFiles files;
  AtomicFile& out = files.add(file);
  out.append(std::as_bytes(std::span(&size, 1)));
  out.append(text);
  out.append(std::as_bytes(std::span(data)));
  files.commit();
}

}  // namespace ty::network
