// It uses the builders of cudnn-frontend and not its Graph class, whose convolutions cannot add to their output.

#include "engine/nn/cuda/cudnn_graph.h"

#include <cudnn_frontend.h>

#include <array>

namespace ty::nn::gpu {
namespace {

namespace fe = cudnn_frontend;

constexpr std::array<int64_t, 3> kIds = {'x', 'w', 'y'};
/// In the order of Convolve::Pass.
constexpr std::array kOperations = {fe::DescriptorType_t::OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR,
                                    fe::DescriptorType_t::OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR,
                                    fe::DescriptorType_t::OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR};

fe::Tensor channels_last(int64_t id, kernels::Type type, const std::array<int64_t, 4>& sizes) {
  const std::array<int64_t, 4> strides = {sizes[1] * sizes[2] * sizes[3], 1, sizes[1] * sizes[3], sizes[1]};
  return fe::TensorBuilder()
      .setId(id)
      .setDataType(type == kernels::Type::f32 ? fe::DataType_t::FLOAT : fe::DataType_t::BFLOAT16)
      .setDim(4, sizes.data())
      .setStride(4, strides.data())
      .setAlignment(32)
      .build();
}

fe::Operation operation_of(const kernels::Convolve& op) {
  const kernels::ConvolutionShape& is = op.shape;
  const std::array pads = {is.pad_y, is.pad_x};
  const std::array strides = {is.stride_y, is.stride_x};
  const std::array dilations = {is.dilation_y, is.dilation_x};
  const fe::ConvDesc window = fe::ConvDescBuilder()
                                  .setComputeType(fe::DataType_t::FLOAT)
                                  .setMathMode(CUDNN_CROSS_CORRELATION)
                                  .setSpatialDimCount(2)
                                  .setPrePadding(2, pads.data())
                                  .setPostPadding(2, pads.data())
                                  .setSpatialStride(2, strides.data())
                                  .setDilation(2, dilations.data())
                                  .build();
  return fe::OperationBuilder(kOperations.at(static_cast<size_t>(op.pass)))
      .setxDesc(channels_last(kIds[0], op.x.type, {is.batch, is.channels, is.height, is.width}))
      .setwDesc(
          channels_last(kIds[1], op.x.type, {is.outputs, is.channels / is.groups, is.filter_height, is.filter_width}))
      .setyDesc(channels_last(kIds[2], op.x.type, {is.batch, is.outputs, is.out_height, is.out_width}))
      .setcDesc(window)
      .setAlpha(1.0F)
      .setBeta(op.add ? 1.0F : 0.0F)
      .build();
}

}  // namespace

void check_cudnn(cudnnStatus_t status) {
  if (status == CUDNN_STATUS_SUCCESS) return;
  std::array<char, 512> cause = {};
  cudnnGetLastErrorString(cause.data(), cause.size());
  throw DeviceError(TY_TEXT("cuDNN failed: {0} {1}. Check the card with nvidia-smi, then resume the run."),
                    cudnnGetErrorString(status), cause.data());
}

struct ConvolutionGraph::Parts {
  Parts(cudnnHandle_t on, const kernels::Convolve& op) : handle(on), type(op.x.type), operation(operation_of(op)) {
    const fe::Operation* only = &operation;
    graph = fe::OperationGraphBuilder().setHandle(handle).setOperationGraph(1, &only).build();
    const auto refuse_none = [](cudnnBackendDescriptor_t /*configuration*/) { return false; };
    const std::vector<std::string> modes = {"heuristics_mode_a", "heuristics_fallback"};
    fe::get_heuristics_list(modes, *graph, refuse_none, configurations, true);
  }

  cudnnHandle_t handle;
  kernels::Type type;
  fe::Operation operation;
  std::optional<fe::OperationGraph> graph;
  fe::EngineConfigList configurations;
};

ConvolutionGraph::ConvolutionGraph(cudnnHandle_t handle, const kernels::Convolve& op) {
  try {
    parts_ = std::make_shared<const Parts>(handle, op);
  } catch (fe::cudnnException& failure) {
    check_cudnn(failure.getCudnnStatus());
    throw;
  }
}

size_t ConvolutionGraph::suggestions() const { return parts_->configurations.size(); }

std::string ConvolutionGraph::engine_name(size_t suggestion) const {
  // In a tag such as "eng28_k2=3", the knobs follow the name.
  const std::string tag = fe::detail::get_engine_tag(parts_->configurations.at(suggestion));
  return tag.substr(0, tag.find('_'));
}

ConvolutionPlan ConvolutionGraph::plan(size_t suggestion, int64_t workspace_bytes, bool deterministic) const {
  const fe::ManagedOpaqueDescriptor& configuration = parts_->configurations.at(suggestion);
  auto* const raw = configuration->get_backend_descriptor();
  // On tensor cores, fp32 would be rounded to TF32.
  if ((parts_->type == kernels::Type::f32 && fe::hasNumericalNote<CUDNN_NUMERICAL_NOTE_TENSOR_CORE>(raw)) ||
      (deterministic && fe::hasNumericalNote<CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC>(raw)) ||
      fe::hasNumericalNote<CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS>(raw) ||
      fe::hasBehaviorNote<CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION>(raw)) {
    return {};
  }
  std::shared_ptr<const fe::ExecutionPlan> plan;
  try {
    plan = std::make_shared<const fe::ExecutionPlan>(
        fe::ExecutionPlanBuilder().setHandle(parts_->handle).setEngineConfig(configuration).build());
  } catch (const fe::cudnnException&) {
    return {};
  }
  if (plan->getWorkspaceSize() > workspace_bytes) return {};
  return [parts = parts_, plan](const kernels::Convolve& op, void* workspace) {
    std::array addresses = {op.x.data, op.filter.data, op.y.data};
    try {
      const fe::VariantPack arrays = fe::VariantPackBuilder()
                                         .setDataPointers(3, addresses.data())
                                         .setUids(3, kIds.data())
                                         .setWorkspacePointer(workspace)
                                         .build();
      return cudnnBackendExecute(parts->handle, plan->get_raw_desc(), arrays.get_raw_desc());
    } catch (fe::cudnnException& failure) {
      return failure.getCudnnStatus();
    }
  };
}

}  // namespace ty::nn::gpu
