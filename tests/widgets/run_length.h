#pragma once

#include <algorithm>
#include <cmath>

#include "engine/models/families.h"
#include "engine/run/workbench.h"

namespace ty::ui {

/// How many epochs of DeepWalk take about `seconds`. The plan cannot know whether this build is optimised or the
/// machine is busy, so it only sizes the first of some short trials, which have a workspace of their own.
inline int64_t epochs_lasting(double seconds, const fs::path& graph, const Device& device, const fs::path& workspace) {
  constexpr double kTrustedSeconds = 0.3;
  Workbench workbench(workspace, all_families());
  RunSpec spec = workbench.new_spec("deepwalk", workbench.catalog().add(graph, {}, {}, import_options()));
  spec.devices = device.id();
  const auto whole = [](double epochs) { return std::llround(std::clamp(epochs, 1.0, 1e9)); };
  spec.settings.set("epochs", "10000");
  for (int64_t epochs = whole(10'000 * 0.02 / workbench.plan(spec).seconds), trial = 0;; epochs *= 3, ++trial) {
    spec.settings.set("epochs", std::to_string(epochs));
    const double took = workbench.train(workbench.create_run(spec).name).record.train_seconds;
    // A GPU's first trial includes the loading of its kernels.
    if (took >= kTrustedSeconds && (trial > 0 || !device.is_gpu())) return whole(epochs * seconds / took);
  }
}

}  // namespace ty::ui
