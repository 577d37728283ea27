#include "engine/device/module.h"

#include <dlfcn.h>

#include <cstdlib>

#include "engine/core/error.h"
#include "engine/core/files.h"
#include "engine/device/nvidia_libraries.h"

namespace ty {
namespace {

fs::path module_file(const std::string& name) {
  const char* chosen = std::getenv("TRAINYARD_MODULES");
  return chosen != nullptr && *chosen != '\0' ? fs::absolute(chosen) / name : installed_file(name);
}

/// The loader names one missing library at a time.
void* entry_point_of(const fs::path& file) {
  for (std::string supplied;;) {
    void* library = ::dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (void* symbol = library == nullptr ? nullptr : ::dlsym(library, "trainyard_module")) return symbol;
    const std::string complaint = ::dlerror(), missing = complaint.substr(0, complaint.find(':'));
    if (!is_nvidia_library(missing) || missing == supplied) {
      throw DeviceError(TY_TEXT("A module cannot be loaded: {0}. Install what it lacks, or build Trainyard again."),
                        complaint);
    }
    load_nvidia_library(supplied = missing);
  }
}

}  // namespace

fs::path installed_file(const std::string& name) {
  Dl_info engine{};
  ::dladdr(reinterpret_cast<void*>(&module_file), &engine);
  fs::path beside_engine = fs::absolute(engine.dli_fname).replace_filename(name);
  std::error_code failure;
  if (fs::exists(beside_engine, failure)) return beside_engine;
  return fs::read_symlink("/proc/self/exe", failure).replace_filename(name);
}

// The dynamic loader keeps one copy of each module, and nothing closes it.
const void* load_module_interface(std::string_view name) {
  const fs::path file = module_file("trainyard-" + std::string(name) + ".so");
  if (std::error_code failure; !fs::exists(file, failure)) {
    throw DeviceError(TY_TEXT("The module {0} is missing. Build or install Trainyard again."), file);
  }
  const ModuleEntry& entry = *reinterpret_cast<const ModuleEntry* (*)()>(entry_point_of(file))();
  if (entry.build_id != kModuleBuildId) {
    throw DeviceError(TY_TEXT("The module {0} is from another build of Trainyard. Build or install Trainyard again."),
                      file);
  }
  return entry.interface;
}

}  // namespace ty
