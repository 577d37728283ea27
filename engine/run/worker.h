#pragma once

// Work that several ranks share is done by a worker: a trainyard-cli process that its parent watches. An exchange that
// hangs can only be ended with its process, and in a shared process one job's cudaFree can deadlock another's exchange.

#include <string>
#include <vector>

#include "engine/device/self_test.h"
#include "engine/run/workbench.h"

namespace ty {

/// As Workbench::train(). It passes the interrupt on, and ends a worker that has ceased to answer.
TrainResult train_in_worker(const Workbench& workbench, const std::string& run, const TrainOptions& options);

/// As test_devices(), but GPUs are tested by a worker, which is ended after `timeout_seconds` or on request.
SelfTest test_devices_safely(const std::vector<Device>& devices, const Progress& progress = {},
                             double timeout_seconds = 60);

/// Whether this process was started as a worker.
bool is_worker(int argc, const char* const* argv);
/// All that a worker does. Throws InputError if it has no parent to serve.
void serve_parent(const std::vector<const Family*>& families, const std::stop_token& interrupt);

}  // namespace ty
