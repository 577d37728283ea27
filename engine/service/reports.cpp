#include "engine/service/reports.h"

#include <fmt/format.h>

#include <set>

#include "engine/export/events_writer.h"
#include "engine/export/output.h"
#include "engine/export/row_writer.h"
#include "engine/service/internal/backend.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/launch_script.h"
#include "engine/service/internal/outputs.h"
#include "engine/service/internal/report_page.h"

namespace ty {
namespace {

/// The last point also has what the evaluation found.
std::vector<MetricPoint> whole_curve(const RunFolder& folder, const RunRecord& record) {
  std::vector<MetricPoint> curve;
  Cursor start;
  append_points(curve, folder.read_metrics(start));
  if (curve.empty() || curve.back().step != record.step) return curve;
  for (const auto& [name, value] : record.metrics) {
    if (name != "loss") curve.back().validation[name] = value;
  }
  return curve;
}

ExportResult write_metrics_table(const std::vector<MetricPoint>& curve, const fs::path& file,
                                 const ExportOptions& options) {
  std::set<std::string> names;
  for (const MetricPoint& point : curve) {
    for (const auto& entry : point.validation) names.insert(entry.first);
  }
  RowWriter table(file, options);
  for (const char* name : {"step", "train_seconds", "loss", "samples_per_second", "held_bytes"}) table.text(name);
  for (const std::string& name : names) table.text(name);
  table.end_row();
  for (const MetricPoint& point : curve) {
    table.text(std::to_string(point.step));
    for (const double value : {point.train_seconds, point.loss, point.samples_per_second})
      table.text(fmt::format("{}", value));
    table.text(std::to_string(point.held_bytes));
    for (const std::string& name : names)
      table.text(point.validation.contains(name) ? fmt::format("{}", point.validation.at(name)) : "");
    table.end_row();
  }
  return table.finish();
}

void write_events(const std::vector<MetricPoint>& curve, const RunRecord& record, const fs::path& file) {
  const double began = static_cast<double>(record.created_unix_ms) / 1000;
  EventsWriter events(file, began);
  for (const MetricPoint& point : curve) {
    Metrics scalars = point.validation;
    scalars.insert({{"loss", point.loss},
                    {"samples_per_second", point.samples_per_second},
                    {"held_bytes", static_cast<double>(point.held_bytes)}});
    events.add(point.step, began + point.train_seconds, scalars);
  }
  events.finish();
}

}  // namespace

api::Files ReportService::write(const api::ExportRequest& request, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const fs::path file = request.output().path();
  check_export_path(file, report_formats());
  const RunFolder folder = workspace.folder_of(request.run());
  check_output(workspace, file, workspace.spec_of(folder));
  const RunRecord record = folder.record();
  const std::string extension = lower_case(file.extension().string());
  if (extension == ".csv")
    return to_message(write_metrics_table(whole_curve(folder, record), file, options_from(request.output())), call);
  if (extension == ".html") {
    write_output(file, report_page(workspace, folder, call));
  } else {
    write_events(whole_curve(folder, record), record, file);
  }
  return to_message(ExportResult{{file}}, call);
}

api::Value ReportService::command(const api::RunRef& run, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  return value_of(command_for(workspace, workspace.folder_of(run)));
}

api::Files ReportService::write_script(const api::ScriptRequest& request, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const fs::path file = request.path();
  check_output(workspace, file, workspace.spec_of(workspace.folder_of(request.run())));
  write_output(file, launch_script(workspace, request));
  std::error_code no_modes;
  fs::permissions(file, fs::perms::owner_exec, fs::perm_options::add, no_modes);
  return to_message(ExportResult{{file}}, call);
}

void ReportService::save(const api::SaveRequest& request, const Call& /*call*/) const {
  check_output(backend().workspace(), request.path());
  write_output(request.path(), request.contents());
}

}  // namespace ty
