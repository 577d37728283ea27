#pragma once

#include "engine/service/call.h"
#include "engine/service/machine.pb.h"

namespace ty {

/// A computer's CPU and GPUs. The first request starts the driver, which can take a second.
class DeviceService {
 public:
  virtual ~DeviceService() = default;

  /// With a fresh reading of each.
  virtual api::DeviceList list(const Call& call = {}) const;
  virtual api::Topology topology(const Call& call = {}) const;
  /// Turns "auto", "all", "cpu" or "0,1" into ids. A GPU that is absent is an InputError that says why. Slurm's
  /// devices are checked and stay as they are, and on a login node "auto" becomes a partition.
  virtual api::Value select(const api::Value& selection, const Call& call = {}) const;
  /// Sums an array over the devices as a run would, and checks every number. Throws DeviceError.
  virtual api::SelfTest test(const api::SelfTestRequest& request, const Call& call = {}) const;
};

/// Whether a choice of devices is Slurm's, such as "slurm:gpu,gpus=2".
bool is_slurm(std::string_view devices);
/// Returns the ids in a choice such as "0,1". A choice of Slurm's is one id.
std::vector<std::string> ids_in(std::string_view devices);

/// What will slow a run on these devices: one that is busy, or unlike the others. It returns at once.
std::vector<Text> warnings_about(const std::vector<api::Device>& devices);

}  // namespace ty
