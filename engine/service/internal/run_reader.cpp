#include "engine/service/internal/run_reader.h"

#include <map>

#include "engine/service/internal/convert.h"
#include "engine/service/internal/new_runs.h"
#include "engine/service/internal/results.h"
#include "engine/service/internal/slurm/queue.h"
#include "engine/workspace/run_files.h"

namespace ty {
namespace {

constexpr double kListingSeconds = 0.4;

api::Curves curves_of(const std::vector<MetricPoint>& points) {
  api::Curves curves;
  std::map<std::string, api::Curves::Series> validation;
  for (const MetricPoint& point : points) {
    const auto add = [&point](api::Curves::Series& series, double value) {
      series.add_steps(static_cast<double>(point.step));
      series.add_seconds(point.train_seconds);
      series.add_values(value);
    };
    add(*curves.mutable_loss(), point.loss);
    add(*curves.mutable_samples_per_second(), point.samples_per_second);
    add(*curves.mutable_held_bytes(), static_cast<double>(point.held_bytes));
    for (const auto& [name, value] : point.validation) add(validation[name], value);
  }
  for (auto& [name, series] : validation) {
    series.set_name(name);
    *curves.add_validation() = std::move(series);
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

api::RunDetails details_of(const Workspace& workspace, const RunFolder& folder, const RunRecord& record) {
  api::RunDetails details;
  *details.mutable_run() = to_message(record, workspace.models);
  *details.mutable_spec() = to_message(workspace.spec_of(folder));
  if (auto classes = read_class_report(folder, record.step)) *details.mutable_classes() = std::move(*classes);
  if (auto explanation = read_explanation(folder, record.step))
    *details.mutable_explanation() = std::move(*explanation);
  return details;
}

RunReader::RunReader(Backend& backend, api::WatchRequest request) : backend_(backend), request_(std::move(request)) {
  if (request_.parts() == api::WatchRequest::NEW_LOG) find_folder().read_log(log_cursor_);
}

RunFolder RunReader::find_folder() {
  RunFolder folder = backend_.workspace().folder_of(request_.run());
  request_.mutable_run()->set_path(folder.path().native());
  return folder;
}

void RunReader::add_details(const RunFolder& folder, const RunRecord& record, api::RunUpdate& update) const {
  const Workspace& workspace = backend_.workspace();
  api::RunDetails& details = *update.mutable_details() = details_of(workspace, folder, record);
  try {
    for (const LayerOutline& layer : layers_of(workspace, workspace.spec_of(folder)))
      *details.add_layers() = to_message(layer);
  } catch (const InputError&) {
    // A run whose net no longer builds still has its curves and its log to show.
    return;
  }
}

api::RunUpdate RunReader::operator()(const Progress& progress) {
  const RunFolder folder = find_folder();
  api::RunUpdate update;
  if (request_.parts() == api::WatchRequest::CURVES) {
    if (folder.follow_curve(metrics_cursor_, points_, progress)) *update.mutable_curves() = curves_of(points_);
    return update;
  }
  slurm::refresh_job(folder);
  const RunRecord record = folder.record();
  *update.mutable_run() = to_message(record, backend_.models);
  if (request_.parts() == api::WatchRequest::ALL) {
    const std::pair stage(record.status, record.total_steps);
    if (stage != stage_) add_details(folder, record, update);
    if (stage != stage_ || since_listing_.seconds() >= kListingSeconds) {
      *update.mutable_snapshots() = to_message(folder.readable_snapshots());
      since_listing_ = {};
    }
    update.set_curves_follow(!std::exchange(stage_, stage) && has_long_curve(folder));
    if (!update.curves_follow() && folder.follow_curve(metrics_cursor_, points_, progress))
      *update.mutable_curves() = curves_of(points_);
    if (!points_.empty()) update.set_held_bytes(points_.back().held_bytes);
    update.set_samples_per_second(recent_speed(points_));
    if (const std::optional<double> left = seconds_left(record, points_)) update.set_seconds_left(*left);
  }
  update.set_new_log(folder.read_log(log_cursor_));
  return update;
}

}  // namespace ty
