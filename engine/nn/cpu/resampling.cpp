#include "engine/nn/cpu/resampling.h"

#include <algorithm>
#include <vector>

namespace ty::nn::cpu {
namespace {

/// Where an output falls along one axis: `share` of the way from the input `first` to `second`.
struct Between {
  Between(float start, float step, int output, int inputs) {
    const float place = std::clamp(start + static_cast<float>(output) * step, 0.0F, static_cast<float>(inputs - 1));
    first = static_cast<int>(place);
    second = std::min<ptrdiff_t>(first + 1, inputs - 1);
    share = place - static_cast<float>(first);
  }

  ptrdiff_t first, second;
  float share;
};

/// Adds `weight` times the sample's picture to `to`.
void add_sample(const kernels::GatherImages& op, uint32_t sample, float weight, float* to) {
  const kernels::Crop& crop = op.crops[op.state->batch.first_sample + sample];
  const ptrdiff_t channels = op.channels;
  const ptrdiff_t line_size = op.stored_width * channels;
  const uint8_t* picture =
      static_cast<const uint8_t*>(op.samples) + (op.streamed ? sample : crop.row) * line_size * op.stored_height;
  std::vector<Between> columns;
  columns.reserve(op.width);
  for (int x = 0; x < op.width; ++x) columns.emplace_back(crop.left, crop.step_x, x, op.stored_width);
  std::vector<float> line(line_size);
  for (int y = 0; y < op.height; ++y, to += op.width * channels) {
    const Between rows(crop.top, crop.step_y, y, op.stored_height);
    const uint8_t* upper = picture + rows.first * line_size;
    const uint8_t* lower = picture + rows.second * line_size;
#pragma omp simd
    for (ptrdiff_t at = 0; at < line_size; ++at)
      line[at] = static_cast<float>(upper[at]) + rows.share * static_cast<float>(lower[at] - upper[at]);
    const bool crosses_cutout = y >= crop.cutout_y && y < crop.cutout_y + crop.cutout_size;
    for (ptrdiff_t channel = 0; channel < channels; ++channel) {
      const float* from = &line[op.reverse_channels ? channels - 1 - channel : channel];
      const float mean = op.mean[channel];
      const float factor = weight * op.scale[channel];
      for (int x = 0; x < op.width; ++x) {
        if (crosses_cutout && x >= crop.cutout_x && x < crop.cutout_x + crop.cutout_size) continue;
        const float left = from[columns[x].first * channels];
        const float right = from[columns[x].second * channels];
        to[x * channels + channel] += factor * (left + columns[x].share * (right - left) - mean);
      }
    }
  }
}

}  // namespace

void resample_lines(const kernels::GatherImages& op) {
  const ptrdiff_t size = ptrdiff_t{op.height} * op.width * op.channels;
  const float mix = op.state->batch.mix;
#pragma omp parallel for schedule(dynamic)
  for (uint32_t sample = 0; sample < op.batch; ++sample) {
    float* to = op.to.floats() + sample * size;
    std::fill_n(to, size, 0.0F);
    add_sample(op, sample, 1 - mix, to);
    if (mix > 0) add_sample(op, (sample + 1) % op.batch, mix, to);
  }
}

}  // namespace ty::nn::cpu
