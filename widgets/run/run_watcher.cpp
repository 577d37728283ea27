#include "widgets/run/run_watcher.h"

#include "engine/core/units.h"
#include "engine/workspace/run_files.h"
#include "widgets/common/job.h"

namespace ty::ui {
namespace {

constexpr double kListingSeconds = 0.4;

RunCurves curves_of(const std::vector<MetricPoint>& points) {
  RunCurves curves;
  for (const MetricPoint& point : points) {
    curves.loss.push_back({point.train_seconds, point.loss});
    curves.speed.push_back({point.train_seconds, point.samples_per_second});
    curves.memory.push_back({point.train_seconds, static_cast<double>(point.held_bytes)});
    for (const auto& [name, value] : point.validation) {
      if (name == "validation_loss") curves.validation_loss.push_back({point.train_seconds, value});
      if (name == "accuracy") curves.accuracy.push_back({point.train_seconds, value});
    }
  }
  return curves;
}

double recent_speed(const std::vector<MetricPoint>& points) {
  double samples = 0;
  double seconds = 0;
  for (size_t at = points.size(); at-- > 0 && seconds < 1;) {
    const double span = points[at].train_seconds - (at > 0 ? points[at - 1].train_seconds : 0);
    samples += points[at].samples_per_second * span;
    seconds += span;
  }
  return seconds > 0 ? samples / seconds : 0;
}

std::optional<double> seconds_left(const RunRecord& record, const std::vector<MetricPoint>& points) {
  constexpr size_t kRecentPoints = 50;
  if (points.empty()) return {};
  const MetricPoint from = points.size() > kRecentPoints ? points[points.size() - kRecentPoints] : MetricPoint{};
  const auto steps = static_cast<double>(points.back().step - from.step);
  if (steps <= 0) return {};
  return static_cast<double>(record.total_steps - record.step) * (points.back().train_seconds - from.train_seconds) /
         steps;
}

bool has_long_curve(const RunFolder& folder) {
  constexpr uintmax_t kBytesReadInAMoment = 8 << 20;
  std::error_code absent;
  return fs::file_size(folder.path() / run_files::kMetrics, absent) > kBytesReadInAMoment && !absent;
}

}  // namespace

/// Used by one worker at a time.
class RunWatcher::Reader {
 public:
  Reader(std::shared_ptr<Workbench> workbench, std::string run)
      : workbench_(std::move(workbench)), run_(std::move(run)) {}

  RunUpdate read(const Progress& progress) {
    // Finding a run lists them all. An owner may outlast its folder, and the index with it.
    if (!folder_ || (!fs::exists(folder_->path()) && !folder_->has_owner())) folder_ = workbench_->run_folder(run_);
    const RunFolder& folder = *folder_;
    RunUpdate update{folder.record()};
    const std::pair stage(update.record.status, update.record.total_steps);
    if (stage != stage_) update.facts = read_facts();
    if (stage != stage_ || since_listing_.seconds() >= kListingSeconds) {
      update.snapshots = folder.readable_snapshots();
      since_listing_ = {};
    }
    update.curves_follow = !std::exchange(stage_, stage) && has_long_curve(folder);
    if (!update.curves_follow && folder.follow_curve(metrics_cursor_, points_, progress))
      update.curves = curves_of(points_);
    if (!points_.empty()) update.held_bytes = points_.back().held_bytes;
    update.samples_per_second = recent_speed(points_);
    update.seconds_left = seconds_left(update.record, points_);
    update.new_log = folder.read_log(log_cursor_);
    return update;
  }

 private:
  RunFacts read_facts() const {
    RunSpec spec = workbench_->run_spec(run_);
    const Family& family = workbench_->family_of(spec.model);
    RunFacts facts{std::move(spec),
                   family.export_formats(),
                   family.evaluation_options(),
                   {},
                   workbench_->class_report(run_),
                   workbench_->explanation(run_)};
    try {
      facts.layers = workbench_->outline(facts.spec);
    } catch (const InputError&) {
      // A run whose net no longer builds still has its curves and its log to show.
      facts.layers.clear();
    }
    return facts;
  }

  std::shared_ptr<Workbench> workbench_;
  std::string run_;
  std::optional<std::pair<RunStatus, int64_t>> stage_;
  std::optional<RunFolder> folder_;
  Stopwatch since_listing_;
  Cursor metrics_cursor_;
  Cursor log_cursor_;
  std::vector<MetricPoint> points_;
};

RunWatcher::RunWatcher(const Session& session, const std::string& run, QObject* parent)
    : QObject(parent), reader_(std::make_shared<Reader>(session.workbench, run)), job_(new Job(this)) {
  connect(job_, &Job::failed, this, &RunWatcher::failed);
}

void RunWatcher::read() {
  if (job_->busy()) return;
  job_->add([reader = reader_](const Progress& progress) { return reader->read(progress); },
            [this](const RunUpdate& update) { emit updated(update); });
}

}  // namespace ty::ui
