// A sequence is recorded once as a CUDA graph, so a step costs the host one call.

#include "engine/nn/engine.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/device/cuda/blas.h"
#include "engine/device/cuda/memory.h"
#include "engine/device/module.h"
#include "engine/nn/cuda/convolver.h"
#include "engine/nn/cuda/kernels.h"

namespace ty::nn::gpu {
namespace {

using cuda::check;
using Graph = cuda::Owned<cudaGraph_t, cudaGraphDestroy>;

/// Captures what `queue` launches. The capture is relaxed, so that other threads may use CUDA meanwhile.
Graph record(cudaStream_t stream, const auto& queue) {
  check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed), "cudaStreamBeginCapture");
  cudaGraph_t graph = nullptr;
  try {
    queue();
  } catch (...) {
    cudaStreamEndCapture(stream, &graph);
    const Graph unfinished(graph);
    throw;
  }
  check(cudaStreamEndCapture(stream, &graph), "cudaStreamEndCapture");
  return Graph(graph);
}

class Replay : public Sequence {
 public:
  Replay(const Graph& graph, cudaStream_t stream) : stream_(stream) {
    cudaGraphExec_t ready = nullptr;
    check(cudaGraphInstantiateWithFlags(&ready, graph.get(), 0), "cudaGraphInstantiate");
    ready_.reset(ready);
  }

  void run() override { check(cudaGraphLaunch(ready_.get(), stream_), "cudaGraphLaunch"); }

 private:
  cudaStream_t stream_;
  cuda::Owned<cudaGraphExec_t, cudaGraphExecDestroy> ready_;
};

class GpuEngine : public Engine {
 public:
  explicit GpuEngine(const EngineOptions& options)
      : options_(options),
        stream_(cuda::open_stream(options.device.index)),
        side_stream_(cuda::open_stream(options.device.index)),
        main_(context_of(stream_)),
        side_(context_of(side_stream_)) {}
  ~GpuEngine() override { cudaStreamSynchronize(stream_.get()); }

  void* allocate(std::string name, int64_t bytes) override {
    void* address = memory_.allocate<std::byte>(std::move(name), std::max<int64_t>(bytes, 1)).data();
    clear(address, bytes);
    return address;
  }
  std::span<std::byte> allocate_staging(int64_t bytes) override {
    void* address = nullptr;
    check(cudaMallocHost(&address, bytes), "cudaMallocHost");
    staging_.emplace_back(address);
    return {static_cast<std::byte*>(address), static_cast<size_t>(bytes)};
  }
  void upload(void* to, Bytes bytes) override {
    check(cudaMemcpyAsync(to, bytes.data(), bytes.size(), cudaMemcpyHostToDevice, stream_.get()), "cudaMemcpyAsync");
  }
  void clear(void* address, int64_t bytes) override {
    check(cudaMemsetAsync(address, 0, bytes, stream_.get()), "cudaMemsetAsync");
  }
  void download(std::span<std::byte> to, const void* from) override {
    queue_download(to, from);
    finish();
  }
  void queue_download(std::span<std::byte> to, const void* from) override {
    check(cudaMemcpyAsync(to.data(), from, to.size(), cudaMemcpyDeviceToHost, stream_.get()), "cudaMemcpyAsync");
  }
  void finish() override { check(cudaStreamSynchronize(stream_.get()), "a step of the net"); }

  std::unique_ptr<Sequence> prepare(std::vector<Kernel> list) override {
    for (const Kernel& any : list) {
      const auto* op = std::get_if<kernels::Convolve>(&any);
      if (op == nullptr || is_thin(*op, main_) || is_depthwise(*op, main_)) continue;
      if (!convolve_) convolve_.emplace(options_, main_);
      convolve_->choose(*op);
    }
    if (convolve_) convolve_->save_choices();
    const Graph graph = record(stream_.get(), [&] { queue(list); });
    return std::make_unique<Replay>(graph, stream_.get());
  }

  int64_t held_bytes() const override { return memory_.held_bytes(); }
  void* stream() const override { return stream_.get(); }

 private:
  StreamContext context_of(const cuda::Stream& stream) {
    using Sums = kernels::Sums<float>;
    return {stream.get(), options_.device.processors,
            memory_.allocate<std::byte>("workspace", options_.workspace_bytes / 2),
            memory_.allocate<Sums>("partial sums", kPartialSumsBytes / 2 / sizeof(Sums))};
  }

  void queue(std::span<const Kernel> list) const {
    bool forked = false;
    const auto join = [&] {
      if (std::exchange(forked, false)) cuda::follow(main_.stream, side_.stream, event_);
    };
    while (!list.empty()) {
      const Kernel& op = list.front();
      if (op.waits) join();
      if (op.on_side_stream) cuda::follow(side_.stream, main_.stream, event_);
      forked = forked || op.on_side_stream;
      list = list.subspan(queue_first(list, op.on_side_stream ? side_ : main_));
    }
    join();
  }

  /// Returns how many kernels it has queued.
  size_t queue_first(std::span<const Kernel> list, const StreamContext& context) const {
    const Kernel& op = list.front();
    if (const auto* product = std::get_if<kernels::MatMul>(&op); product != nullptr && is_small(*product)) {
      const bool followed = list.size() > 1 && !list[1].waits && list[1].on_side_stream == op.on_side_stream;
      const std::optional<Epilogue> epilogue = followed ? epilogue_of(*product, list[1]) : std::nullopt;
      multiply_small(*product, epilogue.value_or(Epilogue{}), context);
      return epilogue ? 2 : 1;
    }
    queue_one(op, context);
    return 1;
  }

  void queue_one(const Kernel& op, const StreamContext& context) const {
    if (const auto* product = std::get_if<kernels::MatMul>(&op)) {
      if (product->a.type == kernels::Type::f32)
        return blas_.multiply(product->product<float>(), context.workspace, context.stream);
      if (product->to.array.type == kernels::Type::f32)
        return blas_.multiply(product->product<kernels::Bf16, float>(), context.workspace, context.stream);
      return blas_.multiply(product->product<kernels::Bf16>(), context.workspace, context.stream);
    }
    if (const auto* attention = std::get_if<kernels::Attend>(&op))
      return fits_flash(*attention) ? attend_flash(*attention, context) : attend(*attention, context);
    if (const auto* norm = std::get_if<kernels::LayerNormGradient>(&op)) return launch_norm_gradient(*norm, context);
    if (const auto* gradient = std::get_if<kernels::EmbeddingGradient>(&op);
        gradient != nullptr && !options_.deterministic)
      return scatter_rows(*gradient, context);
    const auto* convolution = std::get_if<kernels::Convolve>(&op);
    if (convolution == nullptr) return launch_kernel(op, context);
    if (is_thin(*convolution, context)) return convolve_thin(*convolution, context);
    if (is_depthwise(*convolution, context)) return convolve_depthwise(*convolution, context);
    (*convolve_)(*convolution, context);
  }

  EngineOptions options_;
  cuda::Stream stream_;
  cuda::Stream side_stream_;
  cuda::Event event_ = cuda::make_event();
  cuda::DeviceMemory memory_;
  std::vector<cuda::Owned<void*, cudaFreeHost>> staging_;
  StreamContext main_;
  StreamContext side_;
  cuda::Blas blas_;
  std::optional<Convolver> convolve_;
};

class GpuModule : public EngineModule {
 public:
  std::unique_ptr<Engine> make_engine(const EngineOptions& options) const override {
    return std::make_unique<GpuEngine>(options);
  }
};

}  // namespace
}  // namespace ty::nn::gpu

TY_MODULE(ty::nn::EngineModule, ty::nn::gpu::GpuModule)
