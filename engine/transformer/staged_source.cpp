#include "engine/transformer/staged_source.h"

#include "engine/nn/compiler/lowering.h"

namespace ty::transformer {

StagedSource::StagedSource(nn::Engine& engine, int64_t bytes, int64_t slots)
    : engine_(engine),
      bytes_(bytes),
      staging_(engine.allocate_staging(bytes * slots)),
      on_device_(engine.allocate_array<std::byte>("batch", bytes)) {}

int64_t StagedSource::offset_of(const nn::Net& net, std::string_view name) {
  constexpr int64_t kAlignment = 256;
  int64_t offset = 0;
  for (const nn::ValueId input : net.inputs) {
    if (net.values[input].name == name) break;
    offset += (4 * nn::count_of(net.values[input].shape) + kAlignment - 1) / kAlignment * kAlignment;
  }
  return offset;
}

void StagedSource::fill(nn::Lowering& layer) const {
  const nn::Value& value = layer.output();
  const auto type = value.type == nn::ValueType::real ? nn::kernels::Type::f32 : nn::kernels::Type::i32;
  layer.set_output(
      layer.to.external(value.shape, value.layout, {nn::advanced(on_device_, offset_of(layer.net, value.name)), type}));
}

}  // namespace ty::transformer
