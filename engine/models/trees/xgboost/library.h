#pragma once

// libxgboost's C API, loaded at the first use. Its makers' packages have no header, so the calls are declared here.

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>

namespace ty::trees {

using Handle = std::unique_ptr<void, int (*)(void*)>;

class Library {
 public:
  using Reset = void (*)(void*);
  using Next = int (*)(void*);

  Library();

  /// Throws unless the result of a call is 0.
  void check(int result) const;
  /// Throws DeviceError if this build of it is for CPUs only.
  void require_cuda() const;
  /// Turns XGBoost's messages off for the calling thread.
  void silence() const;

  const char* (*last_error)();
  int (*build_info)(const char**);
  int (*set_config)(const char*);
  int (*set_logger)(void (*)(const char*));

  int (*proxy_create)(void**);
  int (*proxy_set_host)(void*, const char*);
  int (*proxy_set_gpu)(void*, const char*);
  int (*matrix_stream)(void*, void*, void*, Reset, Next, const char*, void**);
  int (*matrix_stream_external)(void*, void*, void*, Reset, Next, const char*, void**);
  int (*matrix_from_dense)(const char*, const char*, void**);
  int (*matrix_set_array)(void*, const char*, const char*);
  int (*matrix_set_strings)(void*, const char*, const char**, uint64_t);
  int (*matrix_free)(void*);

  int (*booster_create)(void* const*, uint64_t, void**);
  int (*booster_set)(void*, const char*, const char*);
  int (*booster_set_attribute)(void*, const char*, const char*);
  int (*booster_set_strings)(void*, const char*, const char**, uint64_t);
  int (*booster_update)(void*, int, void*);
  int (*booster_evaluate)(void*, int, void**, const char**, uint64_t, const char**);
  int (*booster_rounds)(void*, int*);
  int (*booster_load)(void*, const void*, uint64_t);
  int (*booster_save)(void*, const char*, uint64_t*, const char**);
  int (*booster_slice)(void*, int, int, int, void**);
  int (*booster_predict_dense)(void*, const char*, const char*, void*, const uint64_t**, uint64_t*, const float**);
  int (*booster_predict)(void*, void*, const char*, const uint64_t**, uint64_t*, const float**);
  int (*booster_scores)(void*, const char*, uint64_t*, const char***, uint64_t*, const uint64_t**, const float**);
  int (*booster_free)(void*);

  int (*tracker_create)(const char*, void**);
  int (*tracker_run)(void*, const char*);
  int (*tracker_arguments)(void*, const char**);
  int (*tracker_wait)(void*, const char*);
  int (*tracker_free)(void*);
  int (*collective_join)(const char*);
  int (*collective_leave)();
};

/// Throws Error if it is missing or too old.
const Library& xgboost();

/// Describes a row-major array of floats ("<f4") or unsigned integers ("<u4") to XGBoost, in NumPy's words.
std::string array_interface(const void* values, std::initializer_list<size_t> shape, const char* type = "<f4");

}  // namespace ty::trees
