#pragma once

#include <cstdint>
#include <string>

#include "engine/core/files.h"
#include "engine/schema/settings.h"

namespace ty {

/// Holds enough to find a run's data again, whatever became of its catalog entry.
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

/// Assigns "key=value" to the model's setting with that key or, if there is none, to the import option. A key that
/// starts with "import." always means an import option. Throws InputError.
void assign_to_spec(RunSpec& spec, std::string_view assignment);
/// Does what assign_to_spec() does, for settings and import options that are not in a spec.
void assign_either(Settings& settings, Settings& options, std::string_view assignment);

/// Throws InputError if a setting names a file that does not exist, and that the run still needs.
void check_named_files(const Settings& settings, bool begun = false);

/// These parse the values of --seed and --gpu-memory. They throw InputError.
uint64_t parse_seed(std::string_view text);
int64_t parse_gpu_memory(std::string_view text);

inline constexpr std::string_view kImportPrefix = "import.";

}  // namespace ty
