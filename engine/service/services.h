#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "engine/service/checks.h"
#include "engine/service/datasets.h"
#include "engine/service/devices.h"
#include "engine/service/guide.h"
#include "engine/service/lists.h"
#include "engine/service/messages.h"
#include "engine/service/models.h"
#include "engine/service/plans.h"
#include "engine/service/predictions.h"
#include "engine/service/reports.h"
#include "engine/service/results.h"
#include "engine/service/runs.h"
#include "engine/service/scheduler.h"
#include "engine/service/snapshots.h"
#include "engine/service/storage.h"
#include "engine/service/sweeps.h"
#include "engine/service/training.h"
#include "engine/service/vectors.h"

namespace ty {

class Family;
class FileSystem;

/// Everything that a front end can ask of a workspace. Several threads and processes may use the same one.
class Services {
  std::unique_ptr<Backend> backend_;

 public:
  /// Touches no file. The default root is TRAINYARD_WORKSPACE, else "trainyard" under XDG_DATA_HOME.
  explicit Services(std::optional<std::filesystem::path> root = {});
  /// With other families than this build's, which must outlive it.
  Services(std::optional<std::filesystem::path> root, std::vector<const Family*> families);
  ~Services();

  /// For tests: the runs that start from now on write their snapshots through `files`, which must outlive them.
  void write_snapshots_through(FileSystem& files);

  DatasetService datasets{*backend_};
  GuideService guide{*backend_};
  PlanService plans{*backend_};
  TrainingService training{*backend_};
  SweepService sweeps{*backend_};
  RunService runs{*backend_};
  SnapshotService snapshots{*backend_};
  ModelService models{*backend_};
  ResultService results{*backend_};
  PredictionService predictions{*backend_};
  VectorService vectors{*backend_};
  ListService lists{*backend_};
  CheckService checks{*backend_};
  ReportService reports{*backend_};
  StorageService storage{*backend_};
  DeviceService devices;
  Scheduler scheduler{*backend_};

 private:
  friend class Ranks;
};

}  // namespace ty
