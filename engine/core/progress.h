#pragma once

#include <functional>
#include <stop_token>

#include "engine/core/error.h"

namespace ty {

/// Lets lengthy work report its progress to whoever started it, and be cancelled by them. The default does neither.
struct Progress {
  std::stop_token stop;
  /// It is called from any thread, one call at a time. The fraction runs from 0 to 1 within each stage.
  std::function<void(const Text& stage, double fraction)> listener;

  void throw_if_cancelled() const {
    if (stop.stop_requested()) throw Cancelled();
  }
  void report(const Text& stage, double fraction) const {
    throw_if_cancelled();
    if (listener) listener(stage, fraction);
  }
};

}  // namespace ty
