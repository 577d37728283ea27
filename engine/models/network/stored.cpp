#include "engine/models/network/stored.h"

#include <algorithm>
#include <utility>

namespace ty::network {
namespace {

constexpr uint64_t kStateVersion = 1;
constexpr size_t kFactCount = 11;

std::vector<float> floats_of(const State& state, std::string_view name) {
  const std::span<const float> values = find_tensor(state, name).values<float>();
  return {values.begin(), values.end()};
}

std::span<const uint64_t> stored_facts(const State& state) {
  const std::span<const uint64_t> facts = find_tensor(state, "facts").values<uint64_t>();
  if (facts.size() < kFactCount || facts[0] != kStateVersion) {
    throw Error(TY_TEXT("This snapshot's network is from a later Trainyard. Update Trainyard."));
  }
  return facts;
}

}  // namespace

State store_data(const TrainedData& data, int64_t step) {
  const SampleFacts& facts = data.facts;
  const std::vector<int64_t> numbers = {kStateVersion,         step,
                                        facts.shape.channels,  facts.shape.height,
                                        facts.shape.width,     facts.floats ? 1 : 0,
                                        facts.decoded ? 1 : 0, static_cast<int>(facts.targets),
                                        facts.outputs,         facts.train_rows,
                                        facts.validation_rows};
  std::vector<char> names;
  for (const std::string& name : data.output_names)
    names.insert(names.end(), name.c_str(), name.c_str() + name.size() + 1);
  State state = {Tensor::flat("facts", std::vector<uint64_t>(numbers.begin(), numbers.end())),
                 Tensor::flat("output_names", names),
                 Tensor::flat("input_mean", data.normalization.mean),
                 Tensor::flat("input_scale", data.normalization.scale),
                 Tensor::flat("target_scale", data.own_units.scale),
                 Tensor::flat("target_offset", data.own_units.offset)};
  if (facts.decoded)
    state.push_back(
        Tensor::flat("tones", std::vector{static_cast<float>(data.tones.ground), static_cast<float>(data.tones.black),
                                          static_cast<float>(data.tones.white)}));
  if (data.table) state.push_back(*data.table);
  return state;
}

TrainedData recall_data(const State& state) {
  const std::span<const uint64_t> stored = stored_facts(state);
  const auto number = [&](size_t at) { return static_cast<int>(stored[at]); };
  TrainedData data{.facts = {{number(2), number(3), number(4)},
                             number(5) != 0,
                             number(6) != 0,
                             static_cast<TargetKind>(number(7)),
                             number(8),
                             static_cast<int64_t>(stored[9]),
                             static_cast<int64_t>(stored[10])},
                   .normalization = {floats_of(state, "input_mean"), floats_of(state, "input_scale")},
                   .own_units = {floats_of(state, "target_scale"), floats_of(state, "target_offset")}};
  std::string name;
  for (const char letter : find_tensor(state, "output_names").values<char>()) {
    if (letter == 0) data.output_names.push_back(std::exchange(name, ""));
    if (letter != 0) name += letter;
  }
  if (const Tensor* table = optional_tensor(state, "table")) data.table = *table;
  if (const Tensor* tones = optional_tensor(state, "tones"); tones != nullptr && tones->values<float>().size() == 3) {
    const auto tone = [&](size_t at) { return static_cast<int32_t>(tones->values<float>()[at]); };
    data.tones = {tone(0), tone(1), tone(2)};
  }
  return data;
}

int64_t recall_step(const State& state) { return static_cast<int64_t>(stored_facts(state)[1]); }

}  // namespace ty::network
