#pragma once

#include <cstdint>
#include <string>

#include "engine/core/files.h"
#include "engine/schema/settings.h"

namespace ty {

/// Enough to find a run's data again, whatever became of its catalog entry.
struct DatasetLink {
  std::string name;
  fs::path source;
  Settings options;
  std::string fingerprint;
};

/// Everything that decides what a run computes.
struct RunSpec {
  std::string model;
  DatasetLink dataset;
  std::string devices = "auto";  ///< As select_devices() takes it.
  int64_t gpu_memory_bytes = 0;  ///< A cap on each GPU; 0 for none.
  uint64_t seed = 1;
  Settings settings;  ///< The family's message, then proto::CommonSettings.
};

}  // namespace ty
