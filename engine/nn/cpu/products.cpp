#include "engine/nn/cpu/products.h"

#include <oneapi/dnnl/dnnl.hpp>

#include <unordered_map>

#include "engine/core/error.h"
#include "engine/core/tensor.h"
#include "engine/device/cpu_blas.h"

namespace ty::nn::cpu {
namespace {

using dnnl::memory;
using Pass = kernels::Convolve::Pass;

const dnnl::engine& processor() {
  static const dnnl::engine instance(dnnl::engine::kind::cpu, 0);
  return instance;
}

/// oneDNN 2 makes a primitive_desc from a desc of the arguments, and oneDNN 3 from the arguments themselves.
template <class Primitive, class... Arguments>
typename Primitive::primitive_desc describe(const dnnl::convolution_forward::primitive_desc* forward,
                                            const Arguments&... arguments) {
  constexpr bool kForward = std::is_same_v<Primitive, dnnl::convolution_forward>;
#if DNNL_VERSION_MAJOR >= 3
  if constexpr (kForward) {
    return {processor(), arguments...};
  } else {
    return {processor(), arguments..., *forward};
  }
#else
  if constexpr (kForward) {
    return {typename Primitive::desc(arguments...), processor()};
  } else {
    return {typename Primitive::desc(arguments...), processor(), *forward};
  }
#endif
}

/// One of a product's arrays: as we keep it, and as oneDNN wants it.
struct Operand {
  int role;
  void* address;
  memory::desc ours;
  memory::desc theirs;
  size_t scratch_offset = 0;
  dnnl::reorder reorder;
};

Step bind(const dnnl::primitive& product, std::array<Operand, 3> operands, bool add, Scratch& scratch) {
  size_t bytes = 0;
  for (Operand& operand : operands) {
    const bool result = &operand == &operands.back();
    if (operand.ours == operand.theirs && !(result && add)) continue;
    dnnl::primitive_attr attributes;
    dnnl::post_ops sum;
    sum.append_sum(1);
    if (result && add) attributes.set_post_ops(sum);
    operand.reorder =
        dnnl::reorder(dnnl::reorder::primitive_desc(processor(), result ? operand.theirs : operand.ours, processor(),
                                                    result ? operand.ours : operand.theirs, attributes));
    operand.scratch_offset = bytes;
    bytes += (operand.theirs.get_size() + 4095) / 4096 * 4096;
  }
  scratch.reserve(bytes);
  return [product, operands, &scratch, stream = dnnl::stream(processor())]() mutable {
    std::unordered_map<int, memory> arguments;
    for (const Operand& operand : operands) {
      void* address = operand.reorder ? scratch.data() + operand.scratch_offset : operand.address;
      memory& theirs = arguments[operand.role] = memory(operand.theirs, processor(), address);
      memory ours(operand.ours, processor(), operand.address);
      const bool result = &operand == &operands.back();
      if (operand.reorder && !result) operand.reorder.execute(stream, ours, theirs);
      if (result) product.execute(stream, arguments);
      if (operand.reorder && result) operand.reorder.execute(stream, theirs, ours);
    }
    stream.wait();
  };
}

Step prepare_convolution(const kernels::Convolve& op, Scratch& scratch) {
  const kernels::ConvolutionShape& shape = op.shape;
  constexpr auto kFloat = memory::data_type::f32;
  const memory::dims x_sizes = {shape.batch, shape.channels, shape.height, shape.width};
  const memory::dims y_sizes = {shape.batch, shape.outputs, shape.out_height, shape.out_width};
  const int64_t inputs = shape.channels / shape.groups;
  const int64_t one_filter = inputs * shape.filter_height * shape.filter_width;
  memory::dims sizes = {shape.outputs / shape.groups, inputs, shape.filter_height, shape.filter_width};
  memory::dims steps = {one_filter, 1, shape.filter_width * inputs, inputs};
  if (shape.groups > 1) {
    steps.insert(steps.begin(), sizes[0] * one_filter);
    sizes.insert(sizes.begin(), shape.groups);
  }
  const memory::desc x(x_sizes, kFloat, memory::format_tag::nhwc);
  const memory::desc y(y_sizes, kFloat, memory::format_tag::nhwc);
  const memory::desc filter(sizes, kFloat, steps);
  const memory::desc any_filter(sizes, kFloat, memory::format_tag::any);
  const memory::dims strides = {shape.stride_y, shape.stride_x};
  const memory::dims gaps = {shape.dilation_y - 1, shape.dilation_x - 1};
  const memory::dims pads = {shape.pad_y, shape.pad_x};
  constexpr auto kDirect = dnnl::algorithm::convolution_direct;

  const auto forward = describe<dnnl::convolution_forward>(nullptr, dnnl::prop_kind::forward_training, kDirect, x,
                                                           any_filter, y, strides, gaps, pads, pads);
  if (op.pass == Pass::forward) {
    return bind(dnnl::convolution_forward(forward),
                {{{DNNL_ARG_SRC, op.x.data, x, x},
                  {DNNL_ARG_WEIGHTS, op.filter.data, filter, forward.weights_desc()},
                  {DNNL_ARG_DST, op.y.data, y, y}}},
                op.add, scratch);
  }
  if (op.pass == Pass::data_gradient) {
    const auto back =
        describe<dnnl::convolution_backward_data>(&forward, kDirect, x, any_filter, y, strides, gaps, pads, pads);
    return bind(dnnl::convolution_backward_data(back),
                {{{DNNL_ARG_DIFF_DST, op.y.data, y, y},
                  {DNNL_ARG_WEIGHTS, op.filter.data, filter, back.weights_desc()},
                  {DNNL_ARG_DIFF_SRC, op.x.data, x, x}}},
                op.add, scratch);
  }
  const auto back =
      describe<dnnl::convolution_backward_weights>(&forward, kDirect, x, any_filter, y, strides, gaps, pads, pads);
  return bind(dnnl::convolution_backward_weights(back),
              {{{DNNL_ARG_SRC, op.x.data, x, x},
                {DNNL_ARG_DIFF_DST, op.y.data, y, y},
                {DNNL_ARG_DIFF_WEIGHTS, op.filter.data, filter, back.diff_weights_desc()}}},
              op.add, scratch);
}

}  // namespace

void Scratch::reserve(size_t bytes) {
  if (bytes <= size_) return;
  memory_ = allocate_pages(bytes);
  size_ = bytes;
}

Step prepare_product(const kernels::Convolve& op, Scratch& scratch) {
  try {
    return prepare_convolution(op, scratch);
  } catch (const dnnl::error& failure) {
    throw DeviceError(
        TY_TEXT("oneDNN cannot run a convolution of {0} to {1} channels: {2}. Change that layer, or use a GPU."),
        op.shape.channels, op.shape.outputs, failure.what());
  }
}

Step prepare_product(const kernels::MatMul& op, Scratch& /*scratch*/) {
  return [op] { multiply_on_cpu(op.product<float>()); };
}

}  // namespace ty::nn::cpu
