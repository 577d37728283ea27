#pragma once

namespace ty::testing {

class Saboteur {
 public:
  virtual ~Saboteur() = default;
  /// Runs a kernel that writes through a null pointer. Returns whether CUDA reported an illegal address.
  virtual bool write_out_of_bounds(int device) const = 0;
};

}  // namespace ty::testing
