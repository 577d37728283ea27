#pragma once

// Code that needs a heavy or optional library lives in a module, "trainyard-NAME.so" beside the engine library or
// the program, or in the folder that TRAINYARD_MODULES names.

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace ty {

/// A hash of the headers that modules share with the engine, which cmake/WriteBuildId.cmake works out. It is hidden, so
/// that a module sees the id that it was built with, and not the engine's.
[[gnu::visibility("hidden")]] extern const uint64_t kModuleBuildId;

struct ModuleEntry {
  uint64_t build_id;
  const void* interface;
};

/// Returns the path of a file that is installed with the engine: a module, or trainyard-cli.
std::filesystem::path installed_file(const std::string& name);

/// Loads the module once and keeps it. Throws DeviceError if it is missing, cannot load or is from another build.
const void* load_module_interface(std::string_view name);

template <class Interface>
const Interface& load_module(std::string_view name) {
  return *static_cast<const Interface*>(load_module_interface(name));
}

}  // namespace ty

/// Defines a module's one entry point, which offers a `Implementation` as an `Interface`.
#define TY_MODULE(Interface, Implementation)                               \
  extern "C" const ::ty::ModuleEntry* trainyard_module() {                 \
    static const Implementation implementation{};                          \
    const Interface* interface = &implementation;                          \
    static const ::ty::ModuleEntry entry{::ty::kModuleBuildId, interface}; \
    return &entry;                                                         \
  }
