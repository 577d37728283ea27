#include "engine/device/cuda/monitor.h"

namespace ty::cuda {

Monitor start_monitor(const char* /*library*/) {
  return {[](const std::string&) { return Telemetry(); }, [](const std::string&, const std::string&) { return false; }};
}

}  // namespace ty::cuda
