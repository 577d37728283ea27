#include "app/cli/device_start.h"

#include "engine/device/devices.h"

namespace ty::cli {
namespace {

void start_devices(const std::string& selection, std::promise<std::string> choice) {
  std::vector<Device> devices;
  try {
    devices = select_devices(selection);
  } catch (const std::exception&) {
    return choice.set_exception(std::current_exception());
  }
  choice.set_value(device_ids(devices));
  // Several GPUs are trained on by another process.
  if (devices.size() > 1) return;
  try {
    warm_up(devices.front());
  } catch (const std::exception&) {
    // The trainer meets the same failure, and records it in the run.
    return;
  }
}

}  // namespace

DeviceStart::DeviceStart(std::string selection) {
  std::promise<std::string> choice;
  chosen_ = choice.get_future();
  thread_ = std::jthread(start_devices, std::move(selection), std::move(choice));
}

}  // namespace ty::cli
