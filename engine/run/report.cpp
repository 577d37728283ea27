#include "engine/run/report.h"

#include <fmt/format.h>

#include <set>

#include "engine/export/csv_writer.h"
#include "engine/export/events_writer.h"
#include "engine/export/output.h"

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
  CsvWriter table(file, options);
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

std::vector<ExportFormat> report_formats() {
  return {{".html", TY_TEXT("Report as one page")},
          {".csv", TY_TEXT("Metrics as a table")},
          {".tfevents", TY_TEXT("Metrics for TensorBoard")}};
}

ExportResult write_report(const Workbench& workbench, std::string_view run, const fs::path& file,
                          const ExportOptions& options, const Progress& progress) {
  check_export_path(file, report_formats());
  workbench.check_output(workbench.run_spec(run), file);
  const RunFolder folder = workbench.run_folder(run);
  const RunRecord record = folder.record();
  const std::string extension = lower_case(file.extension().string());
  if (extension == ".csv") return write_metrics_table(whole_curve(folder, record), file, options);
  if (extension == ".html") {
    write_output(file, report_page(workbench, run, progress));
  } else {
    write_events(whole_curve(folder, record), record, file);
  }
  return {{file}};
}

}  // namespace ty
