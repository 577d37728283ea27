#pragma once

#include "engine/family/class_report.h"
#include "engine/models/network/stored.h"
#include "engine/nn/task.h"

namespace ty::network {

/// A prototxt has its own loss, so the task follows from the layers that compare the test net's output with the
/// targets. If there are none, as in an autoencoder, it is a plain nn::Task.
std::unique_ptr<nn::Task> make_task(const Recipe& recipe, const TrainedData& data);

/// Returns the task's metrics, and the net's own figures from ForwardPass::run() as "validation_NAME".
Metrics all_metrics(const nn::Task& task, const Metrics& from_net);

}  // namespace ty::network
