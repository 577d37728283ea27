#pragma once

#include <array>

#include "engine/models/network/scoring.h"

namespace ty::network {

/// Everything that training holds on a device. Constructing it only allocates, so a plan builds one on an engine that
/// just counts.
struct Rig {
  Rig(Engine& engine, const Recipe& from, const Device& device);

  ProgramSpec training() const;
  ProgramSpec validation() const;
  Feeder& validation_feeder() { return own_validation ? *own_validation : feeder; }

  const Recipe& recipe;
  ops::Type type;
  ParameterLayout layout;
  Machine machine;
  Feeder feeder;
  std::optional<Feeder> own_validation;
  WeightArrays weights;
  /// Null without weight averaging.
  WeightArrays average;
  ops::Gradients gradients = {};
  std::array<float*, 2> history = {};
  float* class_weights = nullptr;
};

/// The bytes of a Rig, with what its engine holds itself.
int64_t rig_bytes(const Recipe& recipe, const Device& device);

}  // namespace ty::network
