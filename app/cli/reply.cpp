#include "app/cli/reply.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include "engine/core/files.h"
#include "engine/core/units.h"

namespace ty::cli {

int print_reply(const Reply& reply, bool as_json) {
  clear_bar();
  const std::string text = as_json ? json_text(reply.json) : printable(reply.text);
  const bool written = std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0;
  const int cause = errno;
  if (reply.json.contains("error")) print_lines("Error: " + reply.json["error"].get<std::string>() + "\n");
  if (written || cause == EPIPE) return reply.exit_code;
  print_lines("Error: The output cannot be written: " + system_message(cause) + ".\n");
  return kExitFailure;
}

Reply failure_reply(const api::Failure& failure) {
  std::string error = text_of(failure).str();
  if (failure.kind() == api::Failure::DATA_CHANGED) error += " For the last, add --as-imported.";
  if (failure.kind() == api::Failure::PINNED) error += " To remove it all the same, add --force.";
  Json json = {{"status", failure.kind() == api::Failure::CANCELLED ? "interrupted" : "failed"}, {"error", error}};
  if (failure.kind() == api::Failure::DEVICE_FAULT) json["gpu_fault"] = true;
  if (!failure.answers().empty()) json["answers"] = json_of(failure.answers());
  if (!failure.file().empty()) json["file"] = failure.file();
  if (failure.line() > 0) json["line"] = failure.line();
  return {json, "", is_bad_input(failure) ? kExitBadInput : kExitFailure};
}

Json run_json(const api::Run& run) {
  return json_of(run, {"activity", "number", "main_metric", "choice_metric", "Event.label", "Event.train_seconds"});
}

Reply run_reply(const api::Run& run) {
  Table rows = {{"Run", run.name()},
                {"Status", status_name(run.status()) + (run.queued() ? " (queued)" : "") +
                               (run.has_activity() && !run.queued() ? " (" + english(run.activity()) + ")" : "")},
                {"Model", run.model()},
                {"Dataset", run.dataset()},
                {"Device", device_names_text(run.device_names())},
                {"Step", fmt::format("{} of {}", run.step(), run.total_steps())}};
  if (run.has_job()) rows.insert(rows.begin() + 2, {"Job", english(run.job().summary())});
  if (run.samples() > 0) {
    rows.push_back({"Trained", fmt::format("{} {} in {}", format_count(static_cast<double>(run.samples())),
                                           english(run.sample_unit()), format_seconds(run.train_seconds()))});
  }
  for (const api::Metric& metric : run.metrics()) rows.push_back({metric.name(), figure(metric.value())});
  if (run.has_verdict()) rows.push_back({"Verdict", english(run.verdict())});
  for (const api::Run::Event& event : run.events()) rows.push_back({"Event", english(event.text())});
  if (run.has_problem()) rows.push_back({"Problem", english(run.problem())});
  if (!run.sweep().empty()) rows.push_back({"Sweep", run.sweep()});
  if (!run.tags().empty()) rows.push_back({"Tags", joined(vector_of(run.tags()))});
  if (!run.note().empty()) rows.push_back({"Note", run.note()});
  if (run.cannot_save()) rows.push_back({"Remedy", "trainyard-cli snapshots redirect RUN FOLDER"});
  rows.push_back({"Folder", run.path()});
  return {run_json(run), format_table(rows)};
}

Reply with_files(Reply reply, const api::Files& files) {
  reply.json["files"] = files.files();
  for (const std::string& file : files.files()) reply.text += "Wrote " + file + "\n";
  return reply;
}

void add_explanation(Reply& reply, const api::Explanation& explanation) {
  constexpr size_t kMostPrinted = 20;
  Table rows = {{"FEATURE", "IMPORTANCE", "MEAN |SHAP|"}};
  for (const api::Explanation::Feature& feature : explanation.features()) {
    if (rows.size() > kMostPrinted) break;
    rows.push_back({feature.name(), fmt::format("{:.1f}%", 100 * feature.importance()), figure(feature.mean_shap())});
  }
  reply.json["features"] = json_of(explanation.features(), {"Feature.effects", "Feature.categories"});
  for (int at = 1; at < explanation.roc_size(); at += 2)
    reply.json["roc"].push_back({explanation.roc(at - 1), explanation.roc(at)});
  reply.text += "\n" + format_table(rows);
}

void add_classes(Reply& reply, const api::ClassReport& report) {
  const auto pair_json = [&](const auto& entry) {
    return Json{{"truth", report.classes().at(entry.truth()).name()},
                {"guess", report.classes().at(entry.guess()).name()}};
  };
  Table rows = {{"CLASS", "ROWS", "PRECISION", "RECALL", "F1"}};
  for (const api::ClassReport::Scores& one : report.classes()) {
    rows.push_back({one.name(), std::to_string(one.rows())});
    for (const double share : {one.precision(), one.recall(), one.f1()})
      rows.back().push_back(fmt::format("{:.3f}", share));
  }
  Json confusion = Json::array();
  for (const api::ClassReport::Cell& cell : report.confusion())
    confusion.emplace_back(pair_json(cell))["rows"] = cell.rows();
  Json mistakes = Json::array();
  for (const api::ClassReport::Mistake& mistake : report.mistakes()) {
    mistakes.push_back({{"sample", mistake.sample()}});
    mistakes.back().update(pair_json(mistake));
    mistakes.back()["confidence"] = mistake.confidence();
  }
  reply.json.update({{"class_scores", json_of(report.classes())}, {"confusion", confusion}, {"mistakes", mistakes}});
  reply.text += "\n" + format_table(rows);
}

Table settings_table(const api::Schema& schema, const Values& values) {
  Table rows;
  for (const api::Setting& setting : schema.settings()) {
    const std::string value = setting_value(setting, values).value_or("auto");
    if (value.empty()) continue;
    const auto lines = std::ranges::count(trimmed(value), '\n') + 1;
    rows.push_back({"  " + setting.key(), setting.code() && lines > 1 ? fmt::format("({} lines)", lines) : value});
  }
  return rows;
}

std::string shape_text(const std::vector<int64_t>& shape) {
  return shape.empty() ? "1" : fmt::format("{}", fmt::join(shape, " x "));
}

std::string outcome_of(const api::Run& run) {
  return run.stopped_early() ? "stopped early" : status_name(run.status());
}

}  // namespace ty::cli
