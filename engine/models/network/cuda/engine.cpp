// A sequence is recorded once as a CUDA graph, so a step costs the host one call.

#include "engine/models/network/engine.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/device/cuda/memory.h"
#include "engine/device/module.h"
#include "engine/models/network/cuda/kernels.h"
#include "engine/models/network/cuda/products.h"

namespace ty::network::gpu {
namespace {

using cuda::check;
using Graph = cuda::Owned<cudaGraph_t, cudaGraphDestroy>;

/// Other threads may use CUDA meanwhile.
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
        main_(lane_on(stream_)),
        side_(lane_on(side_stream_)) {}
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
    check(cudaMemcpyAsync(to.data(), from, to.size(), cudaMemcpyDeviceToHost, stream_.get()), "cudaMemcpyAsync");
    finish();
  }
  void finish() override { check(cudaStreamSynchronize(stream_.get()), "a step of the net"); }

  std::unique_ptr<Sequence> prepare(std::vector<ops::Op> ops) override {
    for (const ops::Op& any : ops) {
      const auto* op = std::get_if<ops::Convolve>(&any);
      if (op == nullptr || is_thin(*op, main_) || is_depthwise(*op, main_)) continue;
      if (!convolve_) convolve_.emplace(options_, main_);
      convolve_->choose(*op);
    }
    if (convolve_) convolve_->save_choices();
    const Graph graph = record(stream_.get(), [&] { queue(ops); });
    return std::make_unique<Replay>(graph, stream_.get());
  }

  int64_t held_bytes() const override { return memory_.held_bytes(); }
  void* stream() const override { return stream_.get(); }

 private:
  Lane lane_on(const cuda::Stream& stream) {
    using Sums = ops::Sums<float>;
    return {stream.get(), options_.device.processors,
            memory_.allocate<std::byte>("workspace", options_.workspace_bytes / 2),
            memory_.allocate<Sums>("partial sums", kPartialSumsBytes / 2 / sizeof(Sums))};
  }

  void queue(std::span<const ops::Op> ops) const {
    bool apart = false;
    const auto join = [&] {
      if (std::exchange(apart, false)) cuda::follow(main_.stream, side_.stream, event_);
    };
    while (!ops.empty()) {
      const ops::Op& op = ops.front();
      if (op.waits) join();
      if (op.aside) cuda::follow(side_.stream, main_.stream, event_);
      apart = apart || op.aside;
      ops = ops.subspan(queue_first(ops, op.aside ? side_ : main_));
    }
    join();
  }

  /// Returns how many ops it has queued.
  size_t queue_first(std::span<const ops::Op> ops, const Lane& lane) const {
    const ops::Op& op = ops.front();
    if (const auto* product = std::get_if<ops::Multiply>(&op); product != nullptr && is_small(*product)) {
      const bool followed = ops.size() > 1 && !ops[1].waits && ops[1].aside == op.aside;
      const std::optional<Epilogue> epilogue = followed ? epilogue_of(*product, ops[1]) : std::nullopt;
      multiply_small(*product, epilogue.value_or(Epilogue{}), lane);
      return epilogue ? 2 : 1;
    }
    queue_one(op, lane);
    return 1;
  }

  void queue_one(const ops::Op& op, const Lane& lane) const {
    if (const auto* product = std::get_if<ops::Multiply>(&op)) return multiply_(*product, lane);
    const auto* convolution = std::get_if<ops::Convolve>(&op);
    if (convolution == nullptr) return launch_op(op, lane);
    if (is_thin(*convolution, lane)) return convolve_thin(*convolution, lane);
    if (is_depthwise(*convolution, lane)) return convolve_depthwise(*convolution, lane);
    (*convolve_)(*convolution, lane);
  }

  EngineOptions options_;
  cuda::Stream stream_;
  cuda::Stream side_stream_;
  cuda::Event event_ = cuda::make_event();
  cuda::DeviceMemory memory_;
  std::vector<cuda::Owned<void*, cudaFreeHost>> staging_;
  Lane main_;
  Lane side_;
  Multiplier multiply_;
  std::optional<Convolver> convolve_;
};

class GpuModule : public EngineModule {
 public:
  std::unique_ptr<Engine> make_engine(const EngineOptions& options) const override {
    return std::make_unique<GpuEngine>(options);
  }
};

}  // namespace
}  // namespace ty::network::gpu

TY_MODULE(ty::network::EngineModule, ty::network::gpu::GpuModule)
