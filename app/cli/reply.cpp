#include "app/cli/reply.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>

#include "engine/core/units.h"
#include "engine/run/snapshots.h"
#include "engine/schema/values.h"

namespace ty::cli {
namespace {

/// The library leaves DEL and the control characters above ASCII as they are, and a terminal would obey them.
std::string json_text(const Json& json) {
  // A name from a person's file need not be UTF-8.
  const std::string dumped = json.dump(2, ' ', false, Json::error_handler_t::replace);
  std::string text;
  for (size_t at = 0; at < dumped.size(); ++at) {
    const bool is_control = dumped[at] == '\xC2' && static_cast<unsigned char>(dumped[at + 1]) < 0xA0;
    if (is_control) ++at;
    text += is_control || dumped[at] == '\x7F' ? fmt::format("\\u{:04x}", static_cast<unsigned char>(dumped[at]))
                                               : std::string(1, dumped[at]);
  }
  return text + "\n";
}

}  // namespace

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

Reply failure_reply(const std::exception_ptr& failure) {
  Reply reply{{{"status", "failed"}, {"error", failure_text(failure).str()}}, "", kExitFailure};
  try {
    std::rethrow_exception(failure);
  } catch (const Cancelled&) {
    reply.json["status"] = "interrupted";
  } catch (const Error& error) {
    if (dynamic_cast<const InputError*>(&error) != nullptr) reply.exit_code = kExitBadInput;
    if (dynamic_cast<const DeviceFault*>(&error) != nullptr) reply.json["gpu_fault"] = true;
    if (dynamic_cast<const DataChanged*>(&error) != nullptr) {
      reply.json["error"] = error.what() + std::string(" For the last, add --as-imported.");
    }
    if (dynamic_cast<const HasPinnedSnapshots*>(&error) != nullptr) {
      reply.json["error"] = error.what() + std::string(" To remove it all the same, add --force.");
    }
    if (!error.where().file.empty()) reply.json["file"] = error.where().file.string();
    if (error.where().line > 0) reply.json["line"] = error.where().line;
  } catch (const std::exception&) {
    return reply;
  }
  return reply;
}

Reply run_reply(const RunRecord& record) {
  const std::string status(status_name(record.status));
  Json json = {{"name", record.name},
               {"status", status},
               {"model", record.model},
               {"dataset", record.dataset},
               {"devices", record.devices},
               {"device_names", record.device_names},
               {"step", record.step},
               {"total_steps", record.total_steps},
               {"samples", record.samples},
               {"sample_unit", record.sample_unit.str()},
               {"train_seconds", record.train_seconds},
               {"metrics", record.metrics},
               {"planned_bytes", record.planned_bytes},
               {"peak_bytes", record.peak_bytes},
               {"longest_stall_seconds", record.longest_stall_seconds},
               {"cannot_save", record.cannot_save},
               {"waits_to_save", record.waits_to_save},
               {"events", Json::array()},
               {"created_unix_ms", record.created_unix_ms},
               {"path", record.folder.string()},
               {"fingerprint", record.fingerprint},
               {"version", record.program_version},
               {"sweep", record.sweep.name},
               {"stopped_early", record.weak},
               {"tags", record.notes.tags},
               {"note", record.notes.note}};
  Table rows = {{"Run", record.name},
                {"Status", record.activity.empty() ? status : status + " (" + record.activity.str() + ")"},
                {"Model", record.model},
                {"Dataset", record.dataset},
                {"Device", counted_names(record.device_names)},
                {"Step", fmt::format("{} of {}", record.step, record.total_steps)}};
  if (record.samples > 0) {
    rows.push_back({"Trained", fmt::format("{} {} in {}", format_count(static_cast<double>(record.samples)),
                                           record.sample_unit.str(), format_seconds(record.train_seconds))});
  }
  for (const auto& [name, value] : record.metrics) rows.push_back({name, fmt::format("{:.4g}", value)});
  for (const RunEvent& event : record.events) {
    json["events"].push_back({{"step", event.step}, {"text", event.story.str()}});
    rows.push_back({"Event", event.story.str()});
  }
  if (!record.problem.empty()) {
    json["problem"] = record.problem.str();
    rows.push_back({"Problem", record.problem.str()});
  }
  if (!record.sweep.name.empty()) rows.push_back({"Sweep", record.sweep.name});
  if (!record.notes.tags.empty()) rows.push_back({"Tags", joined(record.notes.tags)});
  if (!record.notes.note.empty()) rows.push_back({"Note", record.notes.note});
  if (record.cannot_save) rows.push_back({"Remedy", "trainyard-cli snapshots redirect RUN FOLDER"});
  rows.push_back({"Folder", record.folder.string()});
  return {std::move(json), format_table(rows)};
}

void add_files(Reply& reply, const ExportResult& result) {
  reply.json["files"] = Json::array();
  for (const fs::path& file : result.files) {
    reply.json["files"].push_back(file.string());
    reply.text += "Wrote " + file.string() + "\n";
  }
}

void add_explanation(Reply& reply, const std::optional<Explanation>& explanation) {
  constexpr size_t kMostPrinted = 20;
  if (!explanation) return;
  Json features = Json::array();
  Table rows = {{"FEATURE", "IMPORTANCE", "MEAN |SHAP|"}};
  for (const FeatureEffect& feature : explanation->features) {
    features.push_back(
        {{"name", feature.name}, {"importance", feature.importance}, {"mean_shap", feature.mean_effect}});
    if (rows.size() > kMostPrinted) continue;
    rows.push_back(
        {feature.name, fmt::format("{:.1f}%", 100 * feature.importance), fmt::format("{:.3g}", feature.mean_effect)});
  }
  reply.json["features"] = features;
  for (const PlotPoint& point : explanation->roc) reply.json["roc"].push_back({point.x, point.y});
  reply.text += "\n" + format_table(rows);
}

void add_classes(Reply& reply, const std::optional<ClassReport>& report) {
  if (!report) return;
  const auto name_of = [&](int place) { return report->classes.at(place).name; };
  Json classes = Json::array();
  Table rows = {{"CLASS", "ROWS", "PRECISION", "RECALL", "F1"}};
  for (const auto& [name, count, precision, recall, f1] : report->classes) {
    classes.push_back({{"name", name}, {"rows", count}, {"precision", precision}, {"recall", recall}, {"f1", f1}});
    rows.push_back({name, std::to_string(count), fmt::format("{:.3f}", precision), fmt::format("{:.3f}", recall),
                    fmt::format("{:.3f}", f1)});
  }
  Json confusion = Json::array();
  for (const ConfusionCell& cell : report->confusion) {
    confusion.push_back({{"truth", name_of(cell.truth)}, {"guess", name_of(cell.guess)}, {"rows", cell.rows}});
  }
  Json mistakes = Json::array();
  for (const Mistake& mistake : report->mistakes) {
    mistakes.push_back({{"sample", mistake.sample},
                        {"truth", name_of(mistake.truth)},
                        {"guess", name_of(mistake.guess)},
                        {"confidence", mistake.confidence}});
  }
  reply.json.update({{"class_scores", classes}, {"confusion", confusion}, {"mistakes", mistakes}});
  reply.text += "\n" + format_table(rows);
}

Json texts_json(const std::vector<Text>& texts) {
  Json json = Json::array();
  for (const Text& text : texts) json.push_back(text.str());
  return json;
}

Json value_json(const Field& field, const std::optional<std::string>& value) {
  if (!value) return {};
  if (field.type == FieldType::integer) return or_null(parse_integer(*value));
  if (field.type == FieldType::real) return or_null(parse_real(*value));
  if (field.type == FieldType::boolean) return or_null(parse_boolean(*value));
  return *value;
}

Json settings_json(const Settings& settings) {
  Json json = Json::object();
  for (const Field& field : settings.fields()) json[field.key] = value_json(field, settings.get(field.key));
  return json;
}

Table settings_table(const Settings& settings) {
  Table rows;
  for (const Field& field : settings.fields()) {
    const std::string value = settings.get(field.key).value_or("auto");
    if (value.empty()) continue;
    const auto lines = std::ranges::count(trimmed(value), '\n') + 1;
    rows.push_back({"  " + field.key, field.code && lines > 1 ? fmt::format("({} lines)", lines) : value});
  }
  return rows;
}

}  // namespace ty::cli
