#pragma once

#include <QString>
#include <memory>
#include <vector>

#include "engine/run/workbench.h"
#include "widgets/common/text.h"

namespace ty::ui {

class DeviceMonitor;
class Preferences;
class RunQueue;
class Trainers;

/// What the pages of an open workspace share. It outlives them.
struct Session {
  std::shared_ptr<Workbench> workbench;  ///< Called only inside a Job's work, which takes a copy of the pointer.
  std::vector<ModelInfo> models;
  Trainers* trainers = nullptr;
  DeviceMonitor* devices = nullptr;
  RunQueue* queue = nullptr;
  Preferences* preferences = nullptr;

  /// The name itself for a model that this build lacks.
  QString model_label(const std::string& name) const {
    for (const ModelInfo& model : models) {
      if (model.name == name) return translated(model.label);
    }
    return to_qt(name);
  }
};

}  // namespace ty::ui
