#pragma once

#include "engine/family/spec.h"
#include "engine/family/tables/table_input.h"
#include "engine/models/network/net.h"
#include "engine/models/network/settings.pb.h"
#include "engine/nn/executor.h"

namespace ty::network {

using NetSettings = proto::NetworkSettings;

/// The first line of an exported net that does not take colours in Caffe's order.
inline constexpr std::string_view kRgbMark = "# Colours go in as red, green, blue.\n";

/// How samples are kept, and what the net sees of them.
struct InputPlan {
  SampleShape stored;
  SampleShape seen;
  Fit fit = Fit::stretch;
  bool floats = false;
  /// The net takes blue, green, red. Samples that are not decoded are taken to lie as it wants them.
  bool blue_first = false;
  bool reverse_channels = false;
  /// These two are the Feed's.
  SampleReader reader;
  bool reverses_arrays = false;

  InputPlan of(const SampleFacts& data) const {
    InputPlan plan = *this;
    plan.reverse_channels = data.decoded ? blue_first : reverses_arrays;
    return plan;
  }

  int64_t sample_bytes() const { return stored.size() * (floats ? 4 : 1); }
  void read(const SampleSet& samples, int64_t row, std::span<std::byte> values) const {
    reader ? reader(samples, row, values) : samples.read(row, stored, fit, values);
  }
};

/// Builds one phase of a net that has no prototxt.
using NetMaker = std::function<CaffeNet(bool training, int64_t batch_size)>;

/// All that follows from a resolved spec and the facts of its data. The constructor throws InputError.
struct Recipe {
  /// With several ranks, its nets take that rank's part of each batch.
  Recipe(const RunSpec& spec, const SampleFacts& facts, int rank = 0, int ranks = 1);
  /// With a `net_maker`, the settings need no net.
  Recipe(NetSettings resolved, NetMaker net_maker, uint64_t run_seed, const SampleFacts& facts, int rank = 0,
         int ranks = 1);

  /// Builds the test net for batches of another size.
  CaffeNet test_net_for(int64_t batch_size) const;
  int64_t batch_size() const { return train.batch_size(); }
  /// These count the rows that are trained on, and those that validate.
  int64_t train_rows() const { return data.train_rows - held_out; }
  int64_t validation_rows() const { return held_out > 0 ? held_out : data.validation_rows; }
  /// Counts the samples of the data's own split that training validates on.
  int64_t own_validation_rows() const { return held_out > 0 ? 0 : data.validation_rows; }
  /// The steps of this run alone. A schedule that began in Caffe has more.
  int64_t steps() const { return last_step - settings.first_step(); }

  /// How many batches the device runs between two calls from the host.
  int64_t most_batches() const {
    return std::max<int64_t>(settings.iter_size(), std::clamp<int64_t>((1 << 16) / share.whole, 1, 1024));
  }
  kernels::Type type_on(const Device& device) const {
    return nn::compute_type(device, settings.precision() == NetSettings::BF16);
  }
  nn::EngineOptions engine_options(const Device& device) const {
    return nn::engine_options(train, type_on(device), device, settings.deterministic());
  }

  NetSettings settings;
  NetMaker make_net;
  SampleFacts data;
  uint64_t seed;
  CaffeNet train;
  CaffeNet test;
  InputPlan input;
  /// How many of the data's training rows are kept for validation. A table's split may have some more or fewer.
  int64_t held_out = 0;
  int64_t last_step = 0;
  nn::BatchShare share;
};

CaffeNet train_net_of(const NetSettings& settings, const SampleFacts& data);
TableTask table_task_of(const NetSettings& settings);
int64_t held_out_rows(const NetSettings& settings, const SampleFacts& data);

/// Splits a setting at its commas.
std::vector<std::string> items_of(std::string_view list);
/// Throws InputError, naming `key`.
std::vector<double> numbers_of(std::string_view key, std::string_view list);

}  // namespace ty::network
