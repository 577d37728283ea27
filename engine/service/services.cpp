#include "engine/service/services.h"

#include "engine/models/families.h"
#include "engine/service/internal/backend.h"
#include "engine/service/internal/local_scheduler.h"

namespace ty {
namespace {

ServiceParts local_parts(Backend& backend) {
  return {.datasets = std::make_unique<DatasetService>(backend),
          .guide = std::make_unique<GuideService>(backend),
          .plans = std::make_unique<PlanService>(backend),
          .training = std::make_unique<TrainingService>(backend),
          .sweeps = std::make_unique<SweepService>(backend),
          .runs = std::make_unique<RunService>(backend),
          .snapshots = std::make_unique<SnapshotService>(backend),
          .models = std::make_unique<ModelService>(backend),
          .results = std::make_unique<ResultService>(backend),
          .predictions = std::make_unique<PredictionService>(backend),
          .vectors = std::make_unique<VectorService>(backend),
          .lists = std::make_unique<ListService>(backend),
          .checks = std::make_unique<CheckService>(backend),
          .reports = std::make_unique<ReportService>(backend),
          .storage = std::make_unique<StorageService>(backend),
          .devices = std::make_unique<DeviceService>(),
          .scheduler = std::make_unique<LocalScheduler>(backend)};
}

}  // namespace

Services::Services(std::optional<fs::path> root) : Services(std::move(root), all_families()) {}

Services::Services(std::optional<fs::path> root, std::vector<const Family*> families)
    : backend_(std::make_unique<Backend>(std::move(root), std::move(families))), parts_(local_parts(*backend_)) {}

Services::Services(const std::function<ServiceParts(Backend&)>& make_parts)
    : backend_(std::make_unique<Backend>(std::nullopt, all_families())), parts_(make_parts(*backend_)) {}

Services::~Services() = default;

void Services::write_snapshots_through(FileSystem& files) { backend_->snapshot_files = &files; }

}  // namespace ty
