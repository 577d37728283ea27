// A sequence is recorded once as a CUDA graph, so a step costs the host one call.

#include "engine/models/network/engine.h"

#include <algorithm>
#include <optional>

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
        workspace_(memory_.allocate<std::byte>("workspace", options.workspace_bytes)),
        launch_{
            stream_.get(), options.device.processors,
            memory_.allocate<ops::Sums<float>>("partial sums", kPartialSumsBytes / sizeof(ops::Sums<float>)).data()},
        multiply_(stream_.get(), workspace_) {}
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
    if (std::ranges::any_of(ops, [](const ops::Op& op) { return std::holds_alternative<ops::Convolve>(op); })) {
      if (!convolve_) convolve_.emplace(options_, stream_.get(), workspace_);
      convolve_->choose(ops);
    }
    const Graph graph =
        record(stream_.get(), [&] { std::ranges::for_each(ops, [this](const ops::Op& op) { queue(op); }); });
    return std::make_unique<Replay>(graph, stream_.get());
  }

  int64_t held_bytes() const override { return memory_.held_bytes(); }
  void* stream() const override { return stream_.get(); }

 private:
  void queue(const ops::Op& op) const {
    if (const auto* convolution = std::get_if<ops::Convolve>(&op)) return (*convolve_)(*convolution);
    if (const auto* product = std::get_if<ops::Multiply>(&op)) return multiply_(*product);
    launch_(op);
  }

  EngineOptions options_;
  cuda::Stream stream_;
  cuda::DeviceMemory memory_;
  std::vector<cuda::Owned<void*, cudaFreeHost>> staging_;
  std::span<std::byte> workspace_;
  Launcher launch_;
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
