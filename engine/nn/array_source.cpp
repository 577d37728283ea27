#include "engine/nn/array_source.h"

#include <algorithm>

#include "engine/nn/compiler/lowering.h"

namespace ty::nn {

ArraySource::ArraySource(Engine& engine, const Net& net, const State& tensors)
    : engine_(engine), batch_size_(net.batch_size()) {
  for (const ValueId input : net.inputs) {
    const Value& value = net.values[input];
    const Tensor& tensor = find_tensor(tensors, value.name);
    require_fit(tensor.type == (value.type == ValueType::real ? ElementType::float32 : ElementType::uint32) &&
                count_of(tensor.shape, 1) * net.batch_size() == count_of(value.shape));
    const int64_t bytes = 4 * count_of(value.shape);
    columns_[value.name] = {tensor, engine.allocate_staging(bytes), engine.allocate(value.name, bytes)};
  }
}

void ArraySource::fill(Lowering& layer) const {
  for (size_t at = 0; at < layer->outputs.size(); ++at) {
    const Value& value = layer.output(at);
    const kernels::Type type = value.type == ValueType::real ? kernels::Type::f32 : kernels::Type::i32;
    layer.set_output(layer.to.external(value.shape, Layout::row_major, {columns_.at(value.name).on_device, type}), at);
  }
}

void ArraySource::stage(size_t batch) {
  // The batch before must have left the staging memory.
  engine_.finish();
  for (const auto& [name, column] : columns_) {
    const size_t bytes = column.staging.size() / batch_size_;
    for (size_t at = 0; at < batch_size_; ++at)
      std::ranges::copy(column.tensor.bytes.subspan(rows_.at(batch * batch_size_ + at) * bytes, bytes),
                        &column.staging[at * bytes]);
    engine_.upload(column.on_device, column.staging);
  }
}

}  // namespace ty::nn
