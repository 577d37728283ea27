#include "engine/nn/cuda/convolver.h"

#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

#include "engine/device/cuda/owned.h"
#include "engine/nn/cuda/cudnn_graph.h"
#include "engine/nn/cuda/tuning_cache.h"

namespace ty::nn::gpu {
namespace {

constexpr int kMostTried = 8;

std::string name_of(const kernels::Convolve& op) {
  const kernels::ConvolutionShape& is = op.shape;
  std::string name = std::string(1, "yxf"[static_cast<int>(op.pass)]) + (op.add ? "+" : "") +
                     (op.x.type == kernels::Type::f32 ? "32" : "16");
  for (const int64_t size :
       {is.batch, is.channels, is.height, is.width, is.outputs, is.groups, is.filter_height, is.filter_width,
        is.stride_y, is.stride_x, is.pad_y, is.pad_x, is.dilation_y, is.dilation_x}) {
    name += ',' + std::to_string(size);
  }
  return name;
}

/// cuDNN's quick fp32 algorithms work on transposed copies, so a batch goes in slices whose copies fit the workspace.
std::vector<kernels::Convolve> slices_of(const kernels::Convolve& op, int64_t workspace_bytes) {
  const kernels::ConvolutionShape& is = op.shape;
  const int64_t x_floats = is.channels * is.height * is.width;
  const int64_t y_floats = is.outputs * is.out_height * is.out_width;
  const int64_t filter_floats = is.outputs * is.channels / is.groups * is.filter_height * is.filter_width;
  // A slice of a multiple of so many samples keeps the next one aligned.
  const int64_t unit = 8 / std::gcd(8, std::gcd(x_floats, y_floats));
  const int64_t most = (workspace_bytes / 4 * 7 / 8 - filter_floats) / (x_floats + y_floats) / unit * unit;
  if (op.x.type != kernels::Type::f32 || most <= 0 || most >= is.batch) return {op};
  const int64_t each = pieces_of(pieces_of(is.batch, pieces_of(is.batch, most)), unit) * unit;
  std::vector<kernels::Convolve> slices;
  for (int64_t first = 0; first < is.batch; first += each) {
    kernels::Convolve& slice = slices.emplace_back(op);
    slice.shape.batch = std::min(each, is.batch - first);
    slice.x.data = op.x.floats() + first * x_floats;
    slice.y.data = op.y.floats() + first * y_floats;
    slice.add = op.add || (first > 0 && op.pass == kernels::Convolve::Pass::filter_gradient);
  }
  return slices;
}

}  // namespace

struct Convolver::Parts {
  /// The sum of an engine's best milliseconds for each convolution so far, and that of the winners'. For fp32, cuDNN
  /// suggests engines that take 40 times as long, and timing them for each layer would be most of the search.
  struct Record {
    float own = 0;
    float winners = 0;

    bool is_hopeless() const { return own > 10 * winners + 20; }
  };

  bool deterministic;
  cudaStream_t stream;
  std::span<std::byte> workspace;
  TuningCache cache;
  cuda::Owned<cudnnHandle_t, cudnnDestroy> handle;
  std::map<std::string, ConvolutionPlan> choices;
  /// They are kept by the pass, the type and whether there are groups, and then by the engine.
  std::map<std::tuple<kernels::Convolve::Pass, kernels::Type, bool>, std::map<std::string, Record>> records;

  /// Returns infinity if it does not run. The first run loads the kernel, and is not timed.
  float milliseconds_of(const ConvolutionPlan& plan, const kernels::Convolve& op, float to_beat) const {
    const auto run = [&] { return plan(op, workspace.data()) == CUDNN_STATUS_SUCCESS; };
    if (!run()) return INFINITY;
    const cuda::Event start = cuda::make_event(cudaEventDefault);
    const cuda::Event end = cuda::make_event(cudaEventDefault);
    float best = INFINITY;
    for (int round = 0; round < 3 && (round == 0 || best < 1.3F * to_beat); ++round) {
      // A run ahead of the first event hides the time that the host takes to queue the next.
      if (round > 0) run();
      cuda::check(cudaEventRecord(start.get(), stream), "cudaEventRecord");
      run();
      cuda::check(cudaEventRecord(end.get(), stream), "cudaEventRecord");
      cuda::check(cudaEventSynchronize(end.get()), "a convolution");
      float milliseconds = 0;
      cuda::check(cudaEventElapsedTime(&milliseconds, start.get(), end.get()), "cudaEventElapsedTime");
      best = std::min(best, milliseconds);
    }
    return best;
  }

  ConvolutionPlan pick(const ConvolutionGraph& graph, const kernels::Convolve& op) {
    const auto plan_of = [&](size_t suggestion) {
      return graph.plan(suggestion, std::ssize(workspace), deterministic);
    };
    // The cache's key has the workspace, since with more of it another engine may win.
    const std::string name = name_of(op) + '/' + std::to_string(workspace.size() >> 20);
    // Timing could choose differently after a resume, so a deterministic run takes the first that works.
    const std::optional<size_t> known = deterministic ? std::nullopt : cache.find(name);
    if (ConvolutionPlan plan = known && *known < graph.suggestions() ? plan_of(*known) : nullptr) return plan;
    std::map<std::string, Record>& record_of = records[{op.pass, op.x.type, op.shape.groups > 1}];
    ConvolutionPlan best;
    float best_milliseconds = INFINITY;
    int tried = 0;
    std::map<Record*, float> quickest;
    for (const bool last_resort : {false, true}) {
      for (size_t suggestion = 0; suggestion < graph.suggestions() && tried < (deterministic ? 1 : kMostTried);
           ++suggestion) {
        Record& record = record_of[graph.engine_name(suggestion)];
        ConvolutionPlan plan = record.is_hopeless() == last_resort ? plan_of(suggestion) : nullptr;
        const float milliseconds = plan ? milliseconds_of(plan, op, best_milliseconds) : INFINITY;
        if (!std::isfinite(milliseconds)) continue;
        ++tried;
        float& least = quickest.try_emplace(&record, milliseconds).first->second;
        least = std::min(least, milliseconds);
        if (milliseconds >= best_milliseconds) continue;
        best = std::move(plan);
        best_milliseconds = milliseconds;
        if (!deterministic) cache.note(name, static_cast<int64_t>(suggestion));
      }
      if (best) break;
    }
    for (const auto& [record, milliseconds] : quickest) {
      record->own += milliseconds;
      record->winners += best_milliseconds;
    }
    if (best) return best;
    throw DeviceError(
        TY_TEXT(
            "cuDNN cannot run a convolution of {0} to {1} channels on {2} x {3} pixels. Try the other precision, or a smaller batch."),
        op.shape.channels, op.shape.outputs, op.shape.width, op.shape.height);
  }
};

Convolver::Convolver(const EngineOptions& options, const StreamContext& context)
    : parts_(new Parts{options.deterministic, context.stream, context.workspace,
                       TuningCache(options.device.name + " cudnn " + std::to_string(cudnnGetVersion()))}) {
  cudnnHandle_t handle = nullptr;
  check_cudnn(cudnnCreate(&handle));
  parts_->handle.reset(handle);
}

Convolver::~Convolver() = default;

void Convolver::choose(const kernels::Convolve& op) {
  check_cudnn(cudnnSetStream(parts_->handle.get(), parts_->stream));
  for (const kernels::Convolve& slice : slices_of(op, std::ssize(parts_->workspace))) {
    if (parts_->choices.contains(name_of(slice))) continue;
    parts_->choices.emplace(name_of(slice), parts_->pick({parts_->handle.get(), slice}, slice));
  }
}

void Convolver::save_choices() { parts_->cache.save(); }

void Convolver::operator()(const kernels::Convolve& op, const StreamContext& context) const {
  check_cudnn(cudnnSetStream(parts_->handle.get(), context.stream));
  for (const kernels::Convolve& slice : slices_of(op, std::ssize(parts_->workspace))) {
    const ConvolutionPlan& plan = parts_->choices.at(name_of(slice));
    check_cudnn(plan(slice, context.workspace.data()));
  }
}

}  // namespace ty::nn::gpu
