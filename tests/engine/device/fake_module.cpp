#include <cstdlib>

#include "engine/device/module.h"

/// Offers the number 42. With FAKE_MODULE_IS_STALE set, it claims to be from another build.
extern "C" const ty::ModuleEntry* trainyard_module() {
  static const int answer = 42;
  static const ty::ModuleEntry current{ty::kModuleBuildId, &answer};
  static const ty::ModuleEntry stale{ty::kModuleBuildId - 1, &answer};
  return std::getenv("FAKE_MODULE_IS_STALE") == nullptr ? &current : &stale;
}
