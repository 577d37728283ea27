#include "engine/workspace/run_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "engine/core/error.h"
#include "engine/workspace/run.pb.h"

namespace ty {
namespace {

constexpr int kFolderVersion = 1;

// In the order of their enumerations.
constexpr std::array<std::string_view, 7> kStatusNames = {"created",     "running", "paused",  "stopped",
                                                          "interrupted", "failed",  "finished"};
constexpr std::array<std::string_view, 4> kCommandNames = {"pause", "resume", "stop", "snapshot"};

template <class Enum>
std::optional<Enum> enum_named(std::span<const std::string_view> names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

template <class Number>
bool take_cell(std::string_view& line, Number& value) {
  const std::string_view cell = line.substr(0, line.find(','));
  line.remove_prefix(std::min(line.size(), cell.size() + 1));
  const auto [end, failure] = std::from_chars(cell.data(), cell.data() + cell.size(), value);
  return failure == std::errc() && end == cell.data() + cell.size();
}

/// A net names its own metrics. A name must not end its cell, or open it as a spreadsheet's formula.
std::string cell_safe(std::string name) {
  const auto special = [](char letter) {
    return std::string_view(",;=\"\r\n\t").find(letter) != std::string_view::npos;
  };
  std::ranges::replace_if(name, special, '_');
  return name.find_first_of("+-@") == 0 ? "_" + name : name;
}

bool take_validation(std::string_view cell, Metrics& validation) {
  while (!cell.empty()) {
    const std::string_view pair = cell.substr(0, cell.find(';'));
    cell.remove_prefix(std::min(cell.size(), pair.size() + 1));
    const size_t equals = pair.find('=');
    if (equals == std::string_view::npos) return false;
    std::string_view value = pair.substr(equals + 1);
    if (!take_cell(value, validation[std::string(pair.substr(0, equals))])) return false;
  }
  return true;
}

using StoredMetrics = google::protobuf::RepeatedPtrField<proto::RunState::Metric>;

void store_metrics(const Metrics& metrics, StoredMetrics& stored) {
  for (const auto& [name, value] : metrics) {
    proto::RunState::Metric& metric = *stored.Add();
    metric.set_name(name);
    metric.set_value(value);
  }
}

Metrics load_metrics(const StoredMetrics& stored) {
  Metrics metrics;
  for (const proto::RunState::Metric& metric : stored) metrics[metric.name()] = metric.value();
  return metrics;
}

void store_score(const Score& score, proto::RunState::Score& stored) {
  stored.set_split(score.split);
  stored.set_rows(score.rows);
  stored.set_metric(score.metric);
  stored.set_low(score.low);
  stored.set_high(score.high);
  stored.set_baseline(score.baseline);
  store_metrics(score.baseline_metrics, *stored.mutable_baseline_metrics());
  store_text(score.verdict, *stored.mutable_verdict());
}

Score load_score(const proto::RunState::Score& stored) {
  return {.split = stored.split(),
          .rows = stored.rows(),
          .metric = stored.metric(),
          .low = stored.low(),
          .high = stored.high(),
          .baseline = stored.baseline(),
          .baseline_metrics = load_metrics(stored.baseline_metrics()),
          .verdict = load_text(stored.verdict())};
}

}  // namespace

std::string_view status_name(RunStatus status) { return kStatusNames.at(static_cast<size_t>(status)); }

namespace run_files {

bool is_own_file(std::string_view name) {
  // Version 1 wrote each file as NAME.partial-N first.
  name = name.substr(0, name.find(".partial-"));
  for (const std::string_view prefix : {kEvaluationPrefix, kScoredPrefix}) {
    if (name.starts_with(prefix) && is_hex_id(name.substr(prefix.size()))) return true;
  }
  return std::ranges::count(std::array{kOrigin, kStatus, kMetrics, kClasses, kExplanation, kNotes, kLog, kPlaces, kLock,
                                       kCommands, kSpec, kSpare, kJob, kJobScript, kJobLog},
                            name) > 0;
}

bool is_run_folder(const fs::path& folder) {
  constexpr size_t kNumberDigits = 4;
  std::error_code failure;
  const bool numbered = folder.filename().native().find_first_not_of("0123456789") >= kNumberDigits;
  const bool has_origin = fs::is_regular_file(folder / kOrigin, failure);
  // One that this person may not enter is another's run.
  if (numbered && failure == std::errc::permission_denied) return true;
  if (numbered && fs::exists(folder / kSpec, failure) && (has_origin || fs::exists(folder / kLock, failure)))
    return true;
  if (!has_origin) return false;
  try {
    read_origin(folder);
    return true;
  } catch (const Error& refusal) {
    return dynamic_cast<const LaterFormat*>(&refusal) != nullptr;
  }
}

std::string encode_origin(const RunOrigin& origin) {
  proto::RunOrigin stored;
  stored.set_version(kFolderVersion);
  stored.set_name(origin.name);
  stored.set_number(origin.number);
  stored.set_model(origin.model);
  stored.set_dataset(origin.dataset);
  stored.set_created_unix_ms(origin.created_unix_ms);
  stored.set_fingerprint(origin.fingerprint);
  stored.set_profile(origin.profile);
  stored.set_source_stamp(origin.source_stamp);
  stored.set_program_version(origin.program_version);
  if (const SweepSpec& terms = origin.sweep; !terms.name.empty()) {
    proto::RunOrigin::Sweep& sweep = *stored.mutable_sweep();
    sweep.set_name(terms.name);
    for (const std::string& key : terms.keys) sweep.add_keys(key);
    sweep.set_metric(terms.metric);
    sweep.set_stops_weak(terms.stops_weak);
    sweep.set_refits_if_best(terms.refits_if_best);
    for (const std::string& id : terms.devices) sweep.add_devices(id);
  }
  return stored.SerializeAsString();
}

void write_names(const fs::path& folder, const std::string& name, const std::vector<std::string>& former_names) {
  // This refuses an origin that is damaged, or of a later version.
  read_origin(folder);
  proto::RunOrigin stored;
  stored.ParseFromString(read_file(folder / kOrigin));
  stored.set_name(name);
  stored.mutable_former_names()->Assign(former_names.begin(), former_names.end());
  write_file(folder / kOrigin, stored.SerializeAsString());
}

RunOrigin read_origin(const fs::path& folder, std::vector<std::string>* former_names) {
  const fs::path file = folder / kOrigin;
  proto::RunOrigin stored;
  const bool parsed = stored.ParseFromString(read_file(file));
  if (stored.version() > kFolderVersion) {
    throw LaterFormat({folder},
                      TY_TEXT("This run has version {0}, and this release reads up to {1}. Update Trainyard."),
                      stored.version(), kFolderVersion);
  }
  if (!parsed || !stored.has_profile()) {
    throw Error({file}, TY_TEXT("The run's origin file is damaged. Put it back from a copy, or remove the run."));
  }
  if (former_names != nullptr) former_names->assign(stored.former_names().begin(), stored.former_names().end());
  const proto::RunOrigin::Sweep& sweep = stored.sweep();
  return {stored.name(),
          stored.number(),
          stored.model(),
          stored.dataset(),
          stored.created_unix_ms(),
          stored.fingerprint(),
          stored.profile(),
          stored.source_stamp(),
          stored.program_version(),
          {sweep.name(),
           {sweep.keys().begin(), sweep.keys().end()},
           sweep.metric(),
           sweep.stops_weak(),
           {sweep.devices().begin(), sweep.devices().end()},
           sweep.refits_if_best()}};
}

std::string encode_notes(const RunNotes& notes) {
  proto::RunNotes stored;
  for (const std::string& tag : notes.tags) stored.add_tags(tag);
  stored.set_note(notes.note);
  return stored.SerializeAsString();
}

RunNotes decode_notes(const std::string& bytes) {
  proto::RunNotes stored;
  if (!stored.ParseFromString(bytes)) return {};
  return {{stored.tags().begin(), stored.tags().end()}, stored.note()};
}

std::string encode_status(const RunRecord& record) {
  proto::RunState stored;
  for (const std::string& id : record.devices) stored.add_devices(id);
  for (const std::string& name : record.device_names) stored.add_device_names(name);
  stored.set_status(std::string(status_name(record.status)));
  store_text(record.activity, *stored.mutable_activity());
  store_text(record.problem, *stored.mutable_problem());
  stored.set_step(record.step);
  stored.set_total_steps(record.total_steps);
  stored.set_samples(record.samples);
  store_text(record.sample_unit, *stored.mutable_sample_unit());
  stored.set_train_seconds(record.train_seconds);
  stored.set_planned_bytes(record.planned_bytes);
  stored.set_peak_bytes(record.peak_bytes);
  store_metrics(record.metrics, *stored.mutable_metrics());
  if (record.score) store_score(*record.score, *stored.mutable_score());
  for (const RunEvent& event : record.events) {
    proto::RunState::Event& entry = *stored.add_events();
    entry.set_step(event.step);
    entry.set_train_seconds(event.train_seconds);
    store_text(event.label, *entry.mutable_label());
    store_text(event.story, *entry.mutable_story());
  }
  stored.set_longest_stall_seconds(record.longest_stall_seconds);
  stored.set_cannot_save(record.cannot_save);
  stored.set_waits_to_save(record.waits_to_save);
  for (const double score : record.interim_scores) stored.add_interim_scores(score);
  stored.set_weak(record.weak);
  stored.set_spared(record.spared);
  return stored.SerializeAsString();
}

bool decode_status(const std::string& bytes, RunRecord& record) {
  proto::RunState stored;
  if (!stored.ParseFromString(bytes)) return false;
  const auto status = enum_named<RunStatus>(kStatusNames, stored.status());
  if (!status) return false;
  record.devices.assign(stored.devices().begin(), stored.devices().end());
  record.device_names.assign(stored.device_names().begin(), stored.device_names().end());
  record.status = *status;
  record.activity = load_text(stored.activity());
  record.problem = load_text(stored.problem());
  record.step = stored.step();
  record.total_steps = stored.total_steps();
  record.samples = stored.samples();
  record.sample_unit = load_text(stored.sample_unit());
  record.train_seconds = stored.train_seconds();
  record.planned_bytes = stored.planned_bytes();
  record.peak_bytes = stored.peak_bytes();
  record.metrics = load_metrics(stored.metrics());
  record.score = stored.has_score() ? std::optional(load_score(stored.score())) : std::nullopt;
  record.events.clear();
  for (const proto::RunState::Event& event : stored.events()) {
    record.events.push_back({event.step(), event.train_seconds(), load_text(event.label()), load_text(event.story())});
  }
  record.longest_stall_seconds = stored.longest_stall_seconds();
  record.cannot_save = stored.cannot_save();
  record.waits_to_save = stored.waits_to_save();
  record.interim_scores.assign(stored.interim_scores().begin(), stored.interim_scores().end());
  record.weak = stored.weak();
  record.spared = stored.spared();
  return true;
}

std::string encode_point(const MetricPoint& point) {
  std::string line = fmt::format("{},{:.6f},{:.8g},{:.6g},{},{}", point.step, point.train_seconds, point.loss,
                                 point.samples_per_second, point.held_bytes, point.device_used_bytes);
  char before = ',';
  for (const auto& [name, value] : point.validation) {
    line += fmt::format("{}{}={:.8g}", std::exchange(before, ';'), cell_safe(name), value);
  }
  return line + '\n';
}

std::optional<MetricPoint> decode_point(std::string_view line) {
  MetricPoint point;
  const bool whole = take_cell(line, point.step) && take_cell(line, point.train_seconds) &&
                     take_cell(line, point.loss) && take_cell(line, point.samples_per_second) &&
                     take_cell(line, point.held_bytes) && take_cell(line, point.device_used_bytes) &&
                     take_validation(line, point.validation);
  return whole ? std::optional(point) : std::nullopt;
}

std::string encode_order(const RunOrder& order) {
  const std::string_view name = kCommandNames.at(static_cast<size_t>(order.command));
  return order.folder.empty() ? fmt::format("{}\n", name) : fmt::format("{} {}\n", name, order.folder.string());
}

std::optional<RunOrder> decode_order(std::string_view line) {
  const size_t blank = line.find(' ');
  const auto command = enum_named<RunCommand>(kCommandNames, line.substr(0, blank));
  if (!command) return std::nullopt;
  return RunOrder{*command, blank == std::string_view::npos ? std::string_view() : line.substr(blank + 1)};
}

}  // namespace run_files
}  // namespace ty
