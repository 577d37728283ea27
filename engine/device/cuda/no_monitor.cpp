#include "engine/device/cuda/monitor.h"

namespace ty::cuda {

Monitor start_monitor(const char* /*library*/) {
  return [](const std::string& /*uuid*/) { return Telemetry(); };
}

}  // namespace ty::cuda
