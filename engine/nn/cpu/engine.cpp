// The loops share OpenMP's threads with oneDNN. Sums are cut into pieces by their size alone, so they repeat exactly.

#include "engine/nn/engine.h"

#include <algorithm>

#include "engine/core/tensor.h"
#include "engine/device/module.h"
#include "engine/nn/cpu/attention.h"
#include "engine/nn/cpu/products.h"
#include "engine/nn/cpu/resampling.h"
#include "engine/nn/cpu/wide.h"

namespace ty::nn::cpu {
namespace {

using namespace kernels;

constexpr uint64_t kWorthThreads = 8192;
constexpr uint32_t kMostPieces = 64;

/// Calls body.operator()<V>(channel) over all channels, in the widest packs that fit.
template <class Body>
[[gnu::always_inline]] inline void over_channels(uint32_t channels, Body body) {
  uint32_t channel = 0;
  for (; channel + 4 <= channels; channel += 4) body.template operator()<4>(channel);
  for (; channel < channels; ++channel) body.template operator()<1>(channel);
}

/// Each thread has a copy of the kernel, so that the compiler knows that no store changes it.
template <ByElement Op>
void execute(const Op& given) {
#pragma omp parallel if (given.count > kWorthThreads)
  [&]() __attribute__((flatten)) {
    const Op op = given;
#pragma omp for nowait
    for (uint32_t at = 0; at < op.count; ++at) op(at);
  }();
}

template <ByChannels Op>
void execute(const Op& given) {
#pragma omp parallel if (uint64_t{given.rows} * given.channels > kWorthThreads)
  {
    const Op op = given;
#pragma omp for nowait
    for (uint32_t row = 0; row < op.rows; ++row) {
      over_channels(op.channels,
                    [&]<int V>(uint32_t channel) __attribute__((flatten)) { op.template at<float, V>(row, channel); });
    }
  }
}

/// Calls body.operator()<V>(op, row) for each row, with the widest instructions that the processor has.
template <class Op, class Body>
void over_wide_rows(const Op& given, Body body) {
#pragma omp parallel for if (uint64_t{given.rows} * given.channels > kWorthThreads)
  for (uint32_t row = 0; row < given.rows; ++row) {
    run_wide([&] {
      const Op op = given;
      op.channels % 8 == 0 ? body.template operator()<8>(op, row) : body.template operator()<1>(op, row);
    });
  }
}

template <ByRow Op>
void execute(const Op& given) {
  over_wide_rows(given, []<int V>(const Op& op, uint32_t row) { op.template on_row<float, V>(row, OneThread()); });
}

/// Arithmetic bounds it, and not memory.
void execute(const Gelu& given) {
  over_wide_rows(given, []<int V>(const Gelu& op, uint32_t row) {
    for (uint32_t channel = 0; channel < op.channels; channel += V) op.at<float, V>(row, channel);
  });
}

/// Each pack walks the row's entries again, so the packs are as wide as the registers allow. Rows differ in length.
void execute(const SparseProduct& given) {
  constexpr uint32_t kRowsAtOnce = 64;
#pragma omp parallel for schedule(dynamic) if (uint64_t{given.rows} * given.channels > kWorthThreads)
  for (uint32_t first = 0; first < given.rows; first += kRowsAtOnce) {
    run_wide([&] {
      const SparseProduct op = given;
      for (uint32_t row = first; row < std::min(op.rows, first + kRowsAtOnce); ++row) {
        uint32_t channel = 0;
        for (; channel + 64 <= op.channels; channel += 64) op.at<float, 64>(row, channel);
        for (; channel + 8 <= op.channels; channel += 8) op.at<float, 8>(row, channel);
        for (; channel < op.channels; ++channel) op.at<float, 1>(row, channel);
      }
    });
  }
}

void execute(const Attend& op) { attend(op); }

template <SumOfRows Op>
void execute(const Op& op) {
  const uint32_t pieces = std::clamp<uint32_t>(op.rows / 1024, 1, kMostPieces);
  std::array<Sums<double>, kMostPieces> partial;
#pragma omp parallel for if (pieces > 1)
  for (uint32_t piece = 0; piece < pieces; ++piece) {
    Sums<double> sums;
    for (uint32_t row = uint64_t{op.rows} * piece / pieces; row < uint64_t{op.rows} * (piece + 1) / pieces; ++row) {
      const Sums<float> term = op.term(row);
      sums = {sums.first + term.first, sums.second + term.second};
    }
    partial[piece] = sums;
  }
  Sums<double> sums;
  for (const Sums<double>& part : partial) sums = {sums.first + part.first, sums.second + part.second};
  op.finish(sums);
}

template <SumsOfChannels Op>
void execute(const Op& given) {
  const uint32_t pieces = std::clamp<uint32_t>(given.rows / 32, 1, kMostPieces);
  // Each piece has cache lines of its own.
  const size_t width = given.channels + 16;
  std::vector<float> partial(2 * width * pieces);
#pragma omp parallel for if (uint64_t{given.rows} * given.channels > kWorthThreads)
  for (uint32_t piece = 0; piece < pieces; ++piece) {
    const Op op = given;
    float* sums = &partial[2 * width * piece];
    for (uint32_t row = uint64_t{op.rows} * piece / pieces; row < uint64_t{op.rows} * (piece + 1) / pieces; ++row) {
      over_channels(op.channels, [&]<int V>(uint32_t channel) __attribute__((flatten)) {
        const Sums<Pack<V>> terms = op.template terms<float, V>(row, channel);
        store<float, V>(sums, channel, terms.first, true);
        store<float, V>(sums + width, channel, terms.second, true);
      });
    }
  }
  for (uint32_t channel = 0; channel < given.channels; ++channel) {
    Sums<double> sums;
    for (size_t at = channel; at < partial.size(); at += 2 * width) {
      sums = {sums.first + partial[at], sums.second + partial[at + width]};
    }
    given.finish(channel, sums);
  }
}

void execute(const LayerNormGradient& op) {
  execute<LayerNormGradient>(op);
  if (op.has_parameter_gradients()) execute(op.parameter_sums());
  if (op.x_column_sums != nullptr) execute(op.column_sums());
}

/// On the CPU, GELU's wide arithmetic gains more than the one pass would.
void execute(const GeluGradientSums& op) {
  execute(op.gelu);
  execute(bias_sums(op.rows, op.channels, op.gelu.to.array, op.bias_gradient));
}

/// A maximum's gradient is scattered to its argmax, which one thread a picture can do without a race.
void execute(const PoolGradient& op) {
  if (op.argmax == nullptr) return execute<PoolGradient>(op);
  const int64_t channels = op.channels;
  const int64_t picture_size = int64_t{op.down.in} * op.across.in * channels;
  const int64_t pictures = op.rows * channels / picture_size;
  std::vector<int64_t> offsets(int64_t{op.down.size} * op.across.size);
  for (int64_t place = 0; place < std::ssize(offsets); ++place) {
    offsets[place] = (place / op.across.size * op.across.in + place % op.across.size) * channels;
  }
#pragma omp parallel for if (op.rows * uint64_t{op.channels} > kWorthThreads)
  for (int64_t picture = 0; picture < pictures; ++picture) {
    float* to = op.to.array.floats() + picture * picture_size;
    if (!op.to.add) std::fill_n(to, picture_size, 0);
    for (int64_t first = 0; op.x != nullptr && first < picture_size; first += channels) {
      const float* in = static_cast<const float*>(op.x) + picture * picture_size + first;
      TY_UNROLL for (int64_t channel = 0; channel < channels; ++channel) {
        to[first + channel] += in[channel] * op.x_factor[channel] + op.x_offset[channel];
      }
    }
    int64_t from = picture * op.down.out * op.across.out * channels;
    for (int y = 0; y < op.down.out; ++y) {
      for (int x = 0; x < op.across.out; ++x, from += channels) {
        if (op.down.start(y) >= op.down.in || op.across.start(x) >= op.across.in) continue;
        const int64_t corner = (int64_t{op.down.start(y)} * op.across.in + op.across.start(x)) * channels;
        for (int64_t channel = 0; channel < channels; ++channel) {
          const uint16_t winner = op.argmax[from + channel];
          if (winner == kNoArgmax) continue;
          to[corner + offsets[winner] + channel] +=
              static_cast<const float*>(op.gradient)[from + channel] * (op.scale == nullptr ? 1 : op.scale[channel]);
        }
      }
    }
  }
}

void execute(const GatherImages& op) { resamples_bytes(op) ? resample_lines(op) : execute<GatherImages>(op); }

/// Walks the box, which spares each element its divisions.
void execute(const Copy& op) {
  const Strided& box = op.from_place.dense ? op.to_place : op.from_place;
  if (box.dense) return execute<Copy>(op);
  const uint32_t run = box.sizes[3];
  const uint32_t from_step = op.from_place.dense ? 1 : op.from_place.steps[3];
  const uint32_t to_step = op.to_place.dense ? 1 : op.to_place.steps[3];
#pragma omp parallel for if (op.count > kWorthThreads)
  for (uint32_t first = 0; first < op.count; first += run) {
    const float* from = op.from.floats() + op.from_place(first);
    float* to = op.to.array.floats() + op.to_place(first);
    for (uint32_t at = 0; at < run; ++at)
      to[at * to_step] = (op.to.add ? to[at * to_step] : 0) + op.factor * from[at * from_step];
  }
}

class CpuSequence : public Sequence {
 public:
  void run() override {
    for (const Step& step : steps) step();
  }

  std::vector<Step> steps;
};

class CpuEngine : public Engine {
 public:
  void* allocate(std::string /*name*/, int64_t bytes) override {
    held_bytes_ += bytes;
    return blocks_.emplace_back(allocate_pages(std::max<int64_t>(bytes, 1))).get();
  }
  std::span<std::byte> allocate_staging(int64_t bytes) override {
    return {static_cast<std::byte*>(allocate({}, bytes)), static_cast<size_t>(bytes)};
  }
  void upload(void* to, Bytes bytes) override { std::ranges::copy(bytes, static_cast<std::byte*>(to)); }
  void clear(void* address, int64_t bytes) override { std::memset(address, 0, bytes); }
  void download(std::span<std::byte> to, const void* from) override { std::memcpy(to.data(), from, to.size()); }
  void finish() override {}

  std::unique_ptr<Sequence> prepare(std::vector<Kernel> kernels) override {
    auto sequence = std::make_unique<CpuSequence>();
    const auto to_step = [&](const auto& op) -> Step {
      if constexpr (requires { prepare_product(op, scratch_); }) {
        return prepare_product(op, scratch_);
      } else {
        return [op] { execute(op); };
      }
    };
    for (const Kernel& kernel : kernels) sequence->steps.push_back(std::visit(to_step, kernel));
    return sequence;
  }

  int64_t held_bytes() const override { return held_bytes_ + static_cast<int64_t>(scratch_.size()); }

 private:
  std::vector<std::shared_ptr<void>> blocks_;
  int64_t held_bytes_ = 0;
  Scratch scratch_;
};

class CpuModule : public EngineModule {
 public:
  std::unique_ptr<Engine> make_engine(const EngineOptions& /*options*/) const override {
    return std::make_unique<CpuEngine>();
  }
};

}  // namespace
}  // namespace ty::nn::cpu

TY_MODULE(ty::nn::EngineModule, ty::nn::cpu::CpuModule)
