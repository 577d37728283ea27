#pragma once

// One test body for every device. A class opts in with:
//   void initTestCase_data() { add_device_rows(); }
//   void init() { TY_PICK_DEVICE(device_); }

#include "engine/device/devices.h"
#include "tests/support/testing.h"

namespace ty::testing {

/// The rows "cpu" and "gpu", or only the one that TRAINYARD_TEST_DEVICE names.
inline void add_device_rows() {
  QTest::addColumn<bool>("on_gpu");
  const QString only = qEnvironmentVariable("TRAINYARD_TEST_DEVICE");
  if (only != "gpu") QTest::newRow("cpu") << false;
  if (only != "cpu") QTest::newRow("gpu") << true;
}

}  // namespace ty::testing

/// Sets `device` to the row's, or skips with the reason that there is no GPU.
#define TY_PICK_DEVICE(device)                                                      \
  do {                                                                              \
    QFETCH_GLOBAL(const bool, on_gpu);                                              \
    if (on_gpu && ::ty::discover_devices().gpus.empty()) {                          \
      QSKIP(::ty::discover_devices().why_no_gpu.str().c_str());                     \
    }                                                                               \
    (device) = on_gpu ? ::ty::discover_devices().gpus.front() : ::ty::cpu_device(); \
  } while (false)
