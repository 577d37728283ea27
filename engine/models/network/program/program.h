#pragma once

// Turns a net into the ops of one batch.

#include "engine/models/network/ops/op.h"
#include "engine/models/network/program/parameters.h"

namespace ty::network {

/// What a program reads and writes outside its arena. The addresses are null while it is only being measured.
struct Wiring {
  ops::Clock* clock = nullptr;
  const ops::Beat* beats = nullptr;
  /// All but its count, span, batch and result.
  ops::CutSamples samples = {};
  const float* targets = nullptr;
  const float* class_weights = nullptr;
  float* weights = nullptr;
  ops::Bf16* halves = nullptr;
  ops::Gradients gradients = {};
};

struct ProgramSpec {
  enum class Work { predict, score, train };

  const Net& net;
  const ParameterLayout& layout;
  Work work;
  ops::Type type = ops::Type::f32;
  /// Blobs that are left behind as floats in Caffe's order. To predict, only their layers run.
  std::vector<int> kept;
  uint64_t seed = 0;
  float label_smoothing = 0;
  bool mixes_classes = false;
  bool weighs_classes = false;
  /// With several ranks, their gradients and their losses add up to those of the whole batch.
  BatchShare share;
};

/// Values that are added up over the ranks, once `after` ops have run.
struct Meeting {
  size_t after = 0;
  float* values = nullptr;
  int64_t count = 0;
};

struct Program {
  std::vector<ops::Op> ops;
  std::vector<const float*> kept;
  /// The blobs behind the clock's totals, from the second on.
  std::vector<std::string> totals;
  /// The ops that follow each of these need its sums.
  std::vector<Meeting> loss_meetings;
  /// For each of the net's parameters, after how many ops its gradient is complete.
  std::vector<size_t> gradients_done;
};

/// Both throw InputError for a net that cannot run.
int64_t arena_bytes(const ProgramSpec& spec);
Program compile(const ProgramSpec& spec, const Wiring& wiring, void* arena);

}  // namespace ty::network
