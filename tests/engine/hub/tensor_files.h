#pragma once

#include "engine/hub/safetensors.h"
#include "tests/support/testing.h"

namespace ty::testing {

inline std::string safetensors_of(const State& tensors) {
  const Scratch folder;
  AtomicFile out(folder / "file");
  hub::write_safetensors(out, tensors);
  out.commit(Durability::cached);
  return read_file(folder / "file");
}

inline std::vector<float> values_named(const State& state, std::string_view name) {
  const std::span<const float> values = find_tensor(state, name).values<float>();
  return {values.begin(), values.end()};
}

}  // namespace ty::testing
