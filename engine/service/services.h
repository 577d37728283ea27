#pragma once

#include <filesystem>
#include <functional>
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

/// One of each service. The scheduler stands last, so that its runs end before the rest goes.
struct ServiceParts {
  std::unique_ptr<DatasetService> datasets;
  std::unique_ptr<GuideService> guide;
  std::unique_ptr<PlanService> plans;
  std::unique_ptr<TrainingService> training;
  std::unique_ptr<SweepService> sweeps;
  std::unique_ptr<RunService> runs;
  std::unique_ptr<SnapshotService> snapshots;
  std::unique_ptr<ModelService> models;
  std::unique_ptr<ResultService> results;
  std::unique_ptr<PredictionService> predictions;
  std::unique_ptr<VectorService> vectors;
  std::unique_ptr<ListService> lists;
  std::unique_ptr<CheckService> checks;
  std::unique_ptr<ReportService> reports;
  std::unique_ptr<StorageService> storage;
  std::unique_ptr<DeviceService> devices;
  std::unique_ptr<Scheduler> scheduler;
};

/// Everything that a front end can ask of a workspace, on this machine or on a Host. Several threads and processes may
/// use the same one.
class Services {
  std::unique_ptr<Backend> backend_;
  ServiceParts parts_;

 public:
  /// Touches no file. The default root is TRAINYARD_WORKSPACE, else "trainyard" under XDG_DATA_HOME.
  explicit Services(std::optional<std::filesystem::path> root = {});
  /// With other families than this build's, which must outlive it.
  Services(std::optional<std::filesystem::path> root, std::vector<const Family*> families);
  /// With the services that `make_parts` derives from this machine's.
  explicit Services(const std::function<ServiceParts(Backend&)>& make_parts);
  ~Services();

  /// For tests: the runs that start from now on write their snapshots through `files`, which must outlive them.
  void write_snapshots_through(FileSystem& files);

  DatasetService& datasets = *parts_.datasets;
  GuideService& guide = *parts_.guide;
  PlanService& plans = *parts_.plans;
  TrainingService& training = *parts_.training;
  SweepService& sweeps = *parts_.sweeps;
  RunService& runs = *parts_.runs;
  SnapshotService& snapshots = *parts_.snapshots;
  ModelService& models = *parts_.models;
  ResultService& results = *parts_.results;
  PredictionService& predictions = *parts_.predictions;
  VectorService& vectors = *parts_.vectors;
  ListService& lists = *parts_.lists;
  CheckService& checks = *parts_.checks;
  ReportService& reports = *parts_.reports;
  StorageService& storage = *parts_.storage;
  DeviceService& devices = *parts_.devices;
  Scheduler& scheduler = *parts_.scheduler;

 private:
  friend class Ranks;
};

}  // namespace ty
