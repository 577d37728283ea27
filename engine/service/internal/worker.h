#pragma once

// Work that several ranks share is done by a worker: a trainyard-cli process that its parent watches. An exchange that
// hangs can only be ended with its process, and in a shared process one job's cudaFree can deadlock another's exchange.

#include "engine/service/internal/train_here.h"
#include "engine/service/machine.pb.h"

namespace ty {

/// Has a worker do what train_here() does, for the run in `folder` with that spec. It passes the interrupt on, and ends
/// a worker that has ceased to answer.
api::TrainReply train_in_worker(const Workspace& workspace, const RunFolder& folder, const RunSpec& spec,
                                const api::TrainRequest& request, const TrainOptions& options);

/// Tests a rank on each device. GPUs are tested by a worker, which is ended after `timeout_seconds` or on request.
api::SelfTest test_devices_safely(const std::vector<Device>& devices, const Progress& progress = {},
                                  double timeout_seconds = 60);

/// Whether this process was started as a worker.
bool is_worker(int argc, const char* const* argv);

/// All that a worker does. Throws InputError if it has no parent to serve.
void serve_parent(const std::vector<const Family*>& families, const std::stop_token& interrupt);

}  // namespace ty
