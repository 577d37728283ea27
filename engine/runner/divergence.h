#pragma once

#include <optional>

namespace ty {

/// Tells a loss that has blown up from one that merely jumps, by comparing it with the run's first.
class LossGuard {
 public:
  enum class Verdict { sound, suspect, exploded, not_finite };

  /// A run that has begun before gives its first loss.
  explicit LossGuard(std::optional<double> first_loss = {}) : first_loss_(first_loss) {}

  /// Takes the mean loss of each call of the trainer.
  Verdict classify(double loss);
  /// While it is, the state is not worth a periodic snapshot.
  bool suspicious() const { return high_calls_ > 0; }
  void forget_suspicion() { high_calls_ = 0; }

 private:
  std::optional<double> first_loss_;
  int high_calls_ = 0;
};

}  // namespace ty
