#pragma once

#include "engine/workspace/run_folder.h"

namespace ty {

/// A trainer that never validates, but can estimate its quality on a sample. The estimate is only plotted: the Runner
/// asks for it when time allows, so nothing may depend on it.
class QualityProbe {
 public:
  virtual ~QualityProbe() = default;

  /// A rough guess of how long the first estimate takes. With infinity, none is asked for.
  virtual double probe_seconds() const = 0;
  /// Returns no metric if there is nothing to measure on. It takes no memory on a GPU.
  virtual Metrics probe_quality() = 0;
};

}  // namespace ty
