#include "engine/models/trees/xgboost/library.h"

#include <dlfcn.h>
#include <fmt/format.h>

#include <cstdlib>

#include "engine/core/error.h"
#include "engine/core/files.h"
#include "engine/device/module.h"

namespace ty::trees {
namespace {

void* found(void* address) {
  if (address != nullptr) return address;
  throw Error(TY_TEXT("Trees need libxgboost 3.2 or later, which cannot be loaded: {0}. Run packaging/setup.sh."),
              ::dlerror());
}

/// Resolves symbolic links, so that the library finds the others that it came with.
fs::path library_file() {
  const char* chosen = std::getenv("TRAINYARD_XGBOOST");
  const fs::path file = chosen != nullptr && *chosen != '\0' ? fs::absolute(chosen) : installed_file("libxgboost.so");
  std::error_code absent;
  const fs::path real = fs::canonical(file, absent);
  return absent ? file : real;
}

/// Strips the time, the source line and the stack trace from one of XGBoost's errors.
std::string_view error_summary(std::string_view message) {
  message = message.substr(0, message.find("Stack trace:"));
  const size_t cause = message.starts_with('[') ? message.find(": ") : std::string_view::npos;
  return trimmed(cause == std::string_view::npos ? message : message.substr(cause + 2));
}

}  // namespace

// The dynamic loader keeps one copy of the library, and nothing closes it.
Library::Library() {
  void* library = found(::dlopen(library_file().c_str(), RTLD_NOW | RTLD_LOCAL));
  const auto bind = [library]<class Call>(Call& call, const char* name) {
    call = reinterpret_cast<Call>(found(::dlsym(library, name)));
  };
  void (*version)(int*, int*, int*) = nullptr;
  bind(version, "XGBoostVersion");
  int major = 0, minor = 0, patch = 0;
  version(&major, &minor, &patch);
  if (std::pair(major, minor) < std::pair(3, 2)) {
    throw Error({library_file()},
                TY_TEXT("This is XGBoost {0}.{1}, and trees need 3.2 or later. Run packaging/setup.sh."), major, minor);
  }
  bind(last_error, "XGBGetLastError");
  bind(build_info, "XGBuildInfo");
  bind(set_config, "XGBSetGlobalConfig");
  bind(set_logger, "XGBRegisterLogCallback");
  bind(proxy_create, "XGProxyDMatrixCreate");
  bind(proxy_set_host, "XGProxyDMatrixSetDataDense");
  bind(proxy_set_gpu, "XGProxyDMatrixSetDataCudaArrayInterface");
  bind(matrix_stream, "XGQuantileDMatrixCreateFromCallback");
  bind(matrix_stream_external, "XGExtMemQuantileDMatrixCreateFromCallback");
  bind(matrix_from_dense, "XGDMatrixCreateFromDense");
  bind(matrix_set_array, "XGDMatrixSetInfoFromInterface");
  bind(matrix_set_strings, "XGDMatrixSetStrFeatureInfo");
  bind(matrix_free, "XGDMatrixFree");
  bind(booster_create, "XGBoosterCreate");
  bind(booster_set, "XGBoosterSetParam");
  bind(booster_set_attribute, "XGBoosterSetAttr");
  bind(booster_set_strings, "XGBoosterSetStrFeatureInfo");
  bind(booster_update, "XGBoosterUpdateOneIter");
  bind(booster_evaluate, "XGBoosterEvalOneIter");
  bind(booster_rounds, "XGBoosterBoostedRounds");
  bind(booster_load, "XGBoosterLoadModelFromBuffer");
  bind(booster_save, "XGBoosterSaveModelToBuffer");
  bind(booster_slice, "XGBoosterSlice");
  bind(booster_predict_dense, "XGBoosterPredictFromDense");
  bind(booster_predict, "XGBoosterPredictFromDMatrix");
  bind(booster_scores, "XGBoosterFeatureScore");
  bind(booster_free, "XGBoosterFree");
  bind(tracker_create, "XGTrackerCreate");
  bind(tracker_run, "XGTrackerRun");
  bind(tracker_arguments, "XGTrackerWorkerArgs");
  bind(tracker_wait, "XGTrackerWaitFor");
  bind(tracker_free, "XGTrackerFree");
  bind(collective_join, "XGCommunicatorInit");
  bind(collective_leave, "XGCommunicatorFinalize");
}

void Library::check(int result) const {
  if (result == 0) return;
  const std::string_view message = error_summary(last_error());
  const auto says = [&](std::string_view words) { return message.find(words) != std::string_view::npos; };
  if (says("cudaErrorMemoryAllocation") || says("Memory allocation error on worker")) {
    throw OutOfDeviceMemory(TY_TEXT(
        "The GPU has too little memory for XGBoost. Resume with external_memory=always, a lower max_depth, or more GPUs."));
  }
  if (says("running on same CUDA device")) {
    throw InputError(TY_TEXT("XGBoost takes one rank on each GPU. Start no more processes than there are GPUs."));
  }
  if (says("cudaError") || says("NCCL")) throw DeviceError(TY_TEXT("XGBoost failed on the GPU: {0}"), message);
  throw Error(TY_TEXT("XGBoost failed: {0}"), message);
}

void Library::require_cuda() const {
  const char* info = nullptr;
  check(build_info(&info));
  if (std::string_view(info).find(R"("USE_CUDA":true)") != std::string_view::npos) return;
  throw DeviceError(
      {library_file()},
      TY_TEXT("This XGBoost was built without CUDA. Run packaging/setup.sh on this computer, or train on the CPU."));
}

void Library::silence() const {
  check(set_config(R"({"verbosity": 0})"));
  check(set_logger([](const char*) {}));
}

const Library& xgboost() {
  static const Library library;
  return library;
}

std::string array_interface(const void* values, std::initializer_list<size_t> shape, const char* type) {
  return fmt::format(R"({{"data": [{}, true], "shape": [{}], "typestr": "{}", "version": 3}})",
                     reinterpret_cast<uintptr_t>(values), fmt::join(shape, ", "), type);
}

}  // namespace ty::trees
