#include "engine/device/nvidia_libraries.h"

#include <dlfcn.h>
#include <glob.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/core/error.h"
#include "engine/core/files.h"
#include "engine/device/module.h"

namespace ty {
namespace {

struct NvidiaLibrary {
  std::string_view file_prefix;
  std::string_view wheel;
  /// Its file has the same name for every CUDA, so only its wheel's name tells which it is for.
  bool has_own_version = false;
};

constexpr std::array<NvidiaLibrary, 3> kNvidiaLibraries = {
    {{"libcublasLt.so.", "cublas"}, {"libcudnn.so.", "cudnn", true}, {"libnccl.so.", "nccl", true}}};

const NvidiaLibrary* nvidia_library_named(const std::string& name) {
  const auto* found =
      std::ranges::find_if(kNvidiaLibraries, [&](const auto& one) { return name.starts_with(one.file_prefix); });
  return found != kNvidiaLibraries.end() ? found : nullptr;
}

std::string wheel_of(const NvidiaLibrary& library) {
  const bool names_cuda = library.has_own_version || TRAINYARD_CUDA_MAJOR < 13;
  return "nvidia-" + std::string(library.wheel) + (names_cuda ? "-cu" + std::to_string(TRAINYARD_CUDA_MAJOR) : "");
}

/// Only `pattern` may have wildcards and braces.
std::vector<fs::path> matches_in(const fs::path& folder, const std::string& pattern) {
  std::string escaped;
  for (const char letter : folder.native()) escaped += letter == '/' ? "/" : std::string{'\\', letter};
  glob_t found = {};
  ::glob((escaped + '/' + pattern).c_str(), GLOB_BRACE, nullptr, &found);
  std::vector<fs::path> paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  ::globfree(&found);
  return paths;
}

/// Returns the folders that may have a `lib` of their own.
std::vector<fs::path> install_prefixes() {
  std::vector<fs::path> prefixes;
  const auto add = [&](const char* folder, const std::string& pattern) {
    if (folder != nullptr && *folder == '/')
      std::ranges::copy(matches_in(folder, pattern), std::back_inserter(prefixes));
  };
  for (const char* variable : {"VIRTUAL_ENV", "CONDA_PREFIX", "CUDA_HOME"}) add(std::getenv(variable), ".");
  add(std::getenv("HOME"),
      "{.local,.venv,*,*/{.venv,venv},{.conda,*}/envs/*,{.virtualenvs,venvs,envs}/*,.pyenv/versions/*}");
  add("/usr", "{local/cuda*,local,.}");
  add("/opt", "{*,*/envs/*}");
  return prefixes;
}

[[noreturn]] void throw_missing(const std::string& name) {
  const NvidiaLibrary* library = nvidia_library_named(name);
  throw DeviceError(
      TY_TEXT(
          "NVIDIA's library {0} is missing on the machine with the GPU. There, run \"pip install {1}\" in any environment in the home folder, or add the library's folder to LD_LIBRARY_PATH."),
      name, library != nullptr ? wheel_of(*library) : name);
}

}  // namespace

bool is_nvidia_library(const std::string& name) { return nvidia_library_named(name) != nullptr; }

std::vector<fs::path> find_nvidia_library(const std::string& name) {
  const NvidiaLibrary* library = nvidia_library_named(name);
  if (library == nullptr) return {};
  std::vector<fs::path> copies;
  const auto add = [&](const fs::path& folder, const std::string& pattern) {
    std::ranges::copy(matches_in(folder, pattern + '/' + name), std::back_inserter(copies));
  };
  const auto add_wheel = [&](const fs::path& packages) {
    std::string record = wheel_of(*library) + "-*-info";
    std::replace(record.begin(), record.begin() + std::ssize(wheel_of(*library)), '-', '_');
    if (!library->has_own_version || !matches_in(packages, record).empty()) add(packages, "nvidia/*/lib");
  };
  for (fs::path above = installed_file("libtrainyard.so"); above.has_relative_path(); above = above.parent_path())
    add_wheel(above);
  for (const fs::path& prefix : install_prefixes()) {
    std::ranges::for_each(matches_in(prefix, "lib/python3*/{site,dist}-packages"), add_wheel);
    // Outside a wheel, the cuBLASLt beside it tells which CUDA it is for.
    for (const fs::path& blas :
         matches_in(prefix, "{lib,lib64}/libcublasLt.so." + std::to_string(TRAINYARD_CUDA_MAJOR)))
      add(blas.parent_path(), ".");
  }
  return copies;
}

void load_nvidia_library(const std::string& name) {
  if (::dlopen(name.c_str(), RTLD_LAZY | RTLD_LOCAL) != nullptr) return;
  for (const fs::path& copy : find_nvidia_library(name)) {
    if (::dlopen(copy.c_str(), RTLD_LAZY | RTLD_LOCAL) != nullptr) return;
  }
  throw_missing(name);
}

fs::path load_nccl(int minor, const std::string& name) {
  std::vector<fs::path> copies = find_nvidia_library(name);
  copies.insert(copies.begin(), name);
  int newest = 0;
  for (const fs::path& copy : copies) {
    void* library = ::dlopen(copy.c_str(), RTLD_LAZY | RTLD_LOCAL);
    if (library == nullptr) continue;
    int version = 0;
    Dl_info loaded{};
    void* get_version = ::dlsym(library, "ncclGetVersion");
    if (get_version != nullptr && ::dladdr(get_version, &loaded) != 0)
      reinterpret_cast<int (*)(int*)>(get_version)(&version);
    // NCCL counts 2.21.5 as 22105, but 2.8.4 as 2804.
    const int its_minor = version % (version < 10000 ? 1000 : 10000) / 100;
    if (version >= 20000 + 100 * minor) return loaded.dli_fname;
    newest = std::max(newest, its_minor);
    ::dlclose(library);
  }
  if (newest == 0) throw_missing(name);
  throw DeviceError(
      TY_TEXT(
          "This run needs NCCL 2.{0} on several GPUs, and the newest here is 2.{1}. Run \"pip install --upgrade {2}\" in any environment in the home folder, or pick one GPU."),
      minor, newest, wheel_of(*nvidia_library_named(name)));
}

}  // namespace ty
