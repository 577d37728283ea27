#include "engine/nn/cuda/cudnn_graph.h"

#include <algorithm>
#include <array>

namespace ty::nn::gpu {
namespace {

constexpr std::array<int64_t, 3> kIds = {'x', 'w', 'y'};

Descriptor create(cudnnBackendDescriptorType_t type) {
  cudnnBackendDescriptor_t descriptor = nullptr;
  check_cudnn(cudnnBackendCreateDescriptor(type, &descriptor));
  return Descriptor(descriptor);
}

class Draft {
 public:
  explicit Draft(cudnnBackendDescriptorType_t type) : descriptor_(create(type)) {}

  Draft& set(cudnnBackendAttributeName_t name, cudnnBackendAttributeType_t type, const auto& value, int64_t count = 1) {
    check_cudnn(cudnnBackendSetAttribute(descriptor_.get(), name, type, count, static_cast<const void*>(&value)));
    return *this;
  }
  Draft& numbers(cudnnBackendAttributeName_t name, const std::vector<int64_t>& values) {
    return set(name, CUDNN_TYPE_INT64, values[0], std::ssize(values));
  }
  Draft& part(cudnnBackendAttributeName_t name, cudnnBackendDescriptor_t other) {
    return set(name, CUDNN_TYPE_BACKEND_DESCRIPTOR, other);
  }
  Descriptor finish() {
    check_cudnn(cudnnBackendFinalize(descriptor_.get()));
    return std::move(descriptor_);
  }
  Descriptor finish_or_null() {
    return cudnnBackendFinalize(descriptor_.get()) == CUDNN_STATUS_SUCCESS ? std::move(descriptor_) : nullptr;
  }

 private:
  Descriptor descriptor_;
};

Descriptor tensor(int64_t id, kernels::Type type, int64_t count, int64_t channels, int64_t height, int64_t width) {
  return Draft(CUDNN_BACKEND_TENSOR_DESCRIPTOR)
      .set(CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_TYPE_DATA_TYPE,
           type == kernels::Type::f32 ? CUDNN_DATA_FLOAT : CUDNN_DATA_BFLOAT16)
      .numbers(CUDNN_ATTR_TENSOR_DIMENSIONS, {count, channels, height, width})
      .numbers(CUDNN_ATTR_TENSOR_STRIDES, {height * width * channels, 1, width * channels, channels})
      .numbers(CUDNN_ATTR_TENSOR_UNIQUE_ID, {id})
      .numbers(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, {32})
      .finish();
}

struct Names {
  cudnnBackendDescriptorType_t operation;
  cudnnBackendAttributeName_t x, filter, y, window, alpha, beta;
};

/// In the order of Convolve::Pass.
constexpr std::array<Names, 3> kNames = {{
    {CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X,
     CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y,
     CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA,
     CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA},
    {CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR, CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W, CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC, CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA},
    {CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR, CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW, CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC, CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA},
}};

template <class Note>
std::vector<Note> notes_of(const Descriptor& engine, cudnnBackendAttributeName_t name,
                           cudnnBackendAttributeType_t type) {
  std::vector<Note> notes(32);
  int64_t count = 0;
  check_cudnn(cudnnBackendGetAttribute(engine.get(), name, type, std::ssize(notes), &count, notes.data()));
  notes.resize(count);
  return notes;
}

int64_t number_of(const Descriptor& descriptor, cudnnBackendAttributeName_t name) {
  int64_t count = 0;
  int64_t number = 0;
  check_cudnn(cudnnBackendGetAttribute(descriptor.get(), name, CUDNN_TYPE_INT64, 1, &count, &number));
  return number;
}

Descriptor engine_of(const Descriptor& configuration) {
  Descriptor engine = create(CUDNN_BACKEND_ENGINE_DESCRIPTOR);
  auto* address = engine.get();
  int64_t count = 0;
  check_cudnn(cudnnBackendGetAttribute(configuration.get(), CUDNN_ATTR_ENGINECFG_ENGINE, CUDNN_TYPE_BACKEND_DESCRIPTOR,
                                       1, &count, static_cast<void*>(&address)));
  return engine;
}

}  // namespace

void check_cudnn(cudnnStatus_t status) {
  if (status == CUDNN_STATUS_SUCCESS) return;
  std::array<char, 512> cause = {};
  cudnnGetLastErrorString(cause.data(), cause.size());
  throw DeviceError(TY_TEXT("cuDNN failed: {0} {1}. Check the card with nvidia-smi, then resume the run."),
                    cudnnGetErrorString(status), cause.data());
}

ConvolutionGraph::ConvolutionGraph(cudnnHandle_t handle, const kernels::Convolve& op)
    : handle_(handle), type_(op.x.type) {
  const kernels::ConvolutionShape& shape = op.shape;
  const auto keep = [this](Descriptor part) { return parts_.emplace_back(std::move(part)).get(); };
  auto* window = keep(Draft(CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR)
                          .set(CUDNN_ATTR_CONVOLUTION_COMP_TYPE, CUDNN_TYPE_DATA_TYPE, CUDNN_DATA_FLOAT)
                          .set(CUDNN_ATTR_CONVOLUTION_CONV_MODE, CUDNN_TYPE_CONVOLUTION_MODE, CUDNN_CROSS_CORRELATION)
                          .numbers(CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, {2})
                          .numbers(CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, {shape.pad_y, shape.pad_x})
                          .numbers(CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, {shape.pad_y, shape.pad_x})
                          .numbers(CUDNN_ATTR_CONVOLUTION_DILATIONS, {shape.dilation_y, shape.dilation_x})
                          .numbers(CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, {shape.stride_y, shape.stride_x})
                          .finish());
  const Names& names = kNames.at(static_cast<size_t>(op.pass));
  auto* operation = keep(
      Draft(names.operation)
          .part(names.x, keep(tensor(kIds[0], type_, shape.batch, shape.channels, shape.height, shape.width)))
          .part(names.filter, keep(tensor(kIds[1], type_, shape.outputs, shape.channels / shape.groups,
                                          shape.filter_height, shape.filter_width)))
          .part(names.y, keep(tensor(kIds[2], type_, shape.batch, shape.outputs, shape.out_height, shape.out_width)))
          .part(names.window, window)
          .set(names.alpha, CUDNN_TYPE_FLOAT, 1.0F)
          .set(names.beta, CUDNN_TYPE_FLOAT, op.add ? 1.0F : 0.0F)
          .finish());
  auto* graph = keep(Draft(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR)
                         .part(CUDNN_ATTR_OPERATIONGRAPH_OPS, operation)
                         .set(CUDNN_ATTR_OPERATIONGRAPH_HANDLE, CUDNN_TYPE_HANDLE, handle)
                         .finish());
  for (const cudnnBackendHeurMode_t mode : {CUDNN_HEUR_MODE_A, CUDNN_HEUR_MODE_FALLBACK}) {
    auto* guesses = keep(Draft(CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR)
                             .part(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, graph)
                             .set(CUDNN_ATTR_ENGINEHEUR_MODE, CUDNN_TYPE_HEUR_MODE, mode)
                             .finish_or_null());
    if (guesses == nullptr) continue;
    int64_t count = 0;
    check_cudnn(cudnnBackendGetAttribute(guesses, CUDNN_ATTR_ENGINEHEUR_RESULTS, CUDNN_TYPE_BACKEND_DESCRIPTOR, 0,
                                         &count, nullptr));
    if (count == 0) continue;
    const size_t before = configurations_.size();
    std::vector<cudnnBackendDescriptor_t> results(count);
    for (auto& result : results)
      result = configurations_.emplace_back(create(CUDNN_BACKEND_ENGINECFG_DESCRIPTOR)).get();
    check_cudnn(cudnnBackendGetAttribute(guesses, CUDNN_ATTR_ENGINEHEUR_RESULTS, CUDNN_TYPE_BACKEND_DESCRIPTOR, count,
                                         &count, static_cast<void*>(results.data())));
    configurations_.resize(before + count);
  }
}

int64_t ConvolutionGraph::engine_number(size_t suggestion) const {
  return number_of(engine_of(configurations_.at(suggestion)), CUDNN_ATTR_ENGINE_GLOBAL_INDEX);
}

Descriptor ConvolutionGraph::plan(size_t suggestion, int64_t workspace_bytes, bool deterministic) const {
  const Descriptor& configuration = configurations_.at(suggestion);
  const Descriptor engine = engine_of(configuration);
  for (const auto note :
       notes_of<cudnnBackendNumericalNote_t>(engine, CUDNN_ATTR_ENGINE_NUMERICAL_NOTE, CUDNN_TYPE_NUMERICAL_NOTE)) {
    if (note == CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS ||
        (note == CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC && deterministic))
      return nullptr;
    // On tensor cores, fp32 would be rounded to TF32.
    if (note == CUDNN_NUMERICAL_NOTE_TENSOR_CORE && type_ == kernels::Type::f32) return nullptr;
  }
  for (const auto note :
       notes_of<cudnnBackendBehaviorNote_t>(engine, CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE, CUDNN_TYPE_BEHAVIOR_NOTE)) {
    if (note == CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION) return nullptr;
  }
  Descriptor plan = Draft(CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR)
                        .set(CUDNN_ATTR_EXECUTION_PLAN_HANDLE, CUDNN_TYPE_HANDLE, handle_)
                        .part(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, configuration.get())
                        .finish_or_null();
  return plan && number_of(plan, CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE) <= workspace_bytes ? std::move(plan)
                                                                                              : nullptr;
}

cudnnStatus_t execute_plan(cudnnHandle_t handle, const Descriptor& plan, const kernels::Convolve& op, void* workspace) {
  const std::array<void*, 3> addresses = {op.x.data, op.filter.data, op.y.data};
  const Descriptor arrays = Draft(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR)
                                .set(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, CUDNN_TYPE_VOID_PTR, addresses, 3)
                                .set(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, CUDNN_TYPE_INT64, kIds, 3)
                                .set(CUDNN_ATTR_VARIANT_PACK_WORKSPACE, CUDNN_TYPE_VOID_PTR, workspace)
                                .finish();
  return cudnnBackendExecute(handle, plan.get(), arrays.get());
}

}  // namespace ty::nn::gpu
