#include "tests/engine/transformer/tiny_models.h"

#include <zlib.h>

#include <QRegularExpression>
#include <cmath>

namespace ty::testing {

const nlohmann::json& recorded_transformers() {
  static const nlohmann::json recorded =
      nlohmann::json::parse(read_file(fs::path(TRAINYARD_SOURCE_DIR) / "tests/engine/transformer/recorded.json"));
  return recorded;
}

std::vector<float> hashed_noise(uint32_t key, int64_t count) {
  std::vector<float> values(count);
  for (float& value : values) {
    uint32_t bits = key++ * 0x9E3779B1U;
    bits = (bits ^ (bits >> 15)) * 0x85EBCA6BU;
    value = static_cast<float>((bits ^ (bits >> 13)) >> 8) * 0x1p-23F - 1;
  }
  return values;
}

Tensor tiny_tensor(const std::string& name, const std::vector<int64_t>& shape) {
  const bool is_table = shape.size() > 1 && QString::fromStdString(name).contains(QRegularExpression("embed|relative"));
  const bool is_gain =
      shape.size() == 1 && (name.ends_with("weight") || name.ends_with("running_var") || name.ends_with("lambda1"));
  const float scale = shape.size() == 4 ? static_cast<float>(2 / std::sqrt(nn::count_of(shape, 1)))
                      : is_table        ? 1
                                        : 0.2F;
  std::vector<float> values =
      hashed_noise(crc32(0, reinterpret_cast<const Bytef*>(name.data()), name.size()), nn::count_of(shape));
  for (float& value : values) value = value * scale + (is_gain ? 1 : 0);
  return Tensor::of(name, shape, std::move(values));
}

State tiny_checkpoint(const std::string& kind) {
  State tensors;
  for (const auto& [name, shape] : recorded_transformers().at(kind).at("tensors").items())
    tensors.push_back(tiny_tensor(name, shape));
  return tensors;
}

transformer::TextNetSpec tiny_spec(const std::string& kind) {
  return {.architecture = transformer::read_text_architecture(recorded_transformers().at(kind).at("config").dump(), {}),
          .longest = 150};
}

transformer::Tokens tiny_text(int number, int length) {
  static std::map<std::pair<int, int>, std::vector<uint32_t>> texts;
  std::vector<uint32_t>& tokens = texts[{number, length}];
  if (!tokens.empty()) return tokens;
  for (const float value : hashed_noise(number * 1000, length))
    tokens.push_back(static_cast<uint32_t>(3 + (value + 1) * 46));
  return tokens;
}

void add_precision_rows(const char* column, const std::vector<const char*>& values) {
  QTest::addColumn<QString>(column);
  QTest::addColumn<bool>("bf16");
  for (const char* value : values) {
    QTest::addRow("%s", value) << value << false;
    if (qEnvironmentVariable("TRAINYARD_TEST_DEVICE") != "cpu") QTest::addRow("%s in bf16", value) << value << true;
  }
}

double largest_error(std::span<const float> found, std::span<const float> expected) {
  if (found.size() != expected.size() || found.empty()) return INFINITY;
  double error = 0;
  double largest = 1;
  for (size_t at = 0; at < found.size(); ++at) {
    if (std::isnan(found[at] - expected[at])) return INFINITY;
    error = std::max<double>(error, std::abs(found[at] - expected[at]));
    largest = std::max<double>(largest, std::abs(expected[at]));
  }
  return error / largest;
}

}  // namespace ty::testing
