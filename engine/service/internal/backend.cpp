#include "engine/service/internal/backend.h"

#include <cstdlib>

namespace ty {
namespace {

fs::path path_from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

fs::path default_root() {
  if (fs::path root = path_from_environment("TRAINYARD_WORKSPACE"); !root.empty()) return root;
  if (const fs::path data = path_from_environment("XDG_DATA_HOME"); data.is_absolute()) return data / "trainyard";
  if (const fs::path home = path_from_environment("HOME"); !home.empty()) return home / ".local/share/trainyard";
  throw InputError(TY_TEXT("There is no home folder to keep the workspace in. Set TRAINYARD_WORKSPACE."));
}

void choose_and_warm_up(const std::string& selection, std::promise<std::string> choice) {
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
    // The trainer runs into the same failure, and records it in the run.
    return;
  }
}

}  // namespace

fs::path Backend::root() const { return root_ ? *root_ : default_root(); }

Workspace& Backend::workspace(const Call& call) {
  return *workspace_.with([&](std::optional<Workspace>& opened) {
    if (!opened) opened = Workspace::open(root(), models, call, cluster);
    return &*opened;
  });
}

std::future<std::string> Backend::start_devices(std::string selection) {
  std::promise<std::string> choice;
  std::future<std::string> chosen = choice.get_future();
  device_start_.with([&](std::jthread& thread) {
    thread = std::jthread(choose_and_warm_up, std::move(selection), std::move(choice));
  });
  return chosen;
}

}  // namespace ty
