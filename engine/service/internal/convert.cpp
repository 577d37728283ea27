#include "engine/service/internal/convert.h"

#include "engine/service/internal/slurm/job_file.h"
#include "engine/workspace/queue_marks.h"

namespace ty {

void put(const std::vector<Text>& texts, Repeated<api::Text>* into) {
  for (const Text& text : texts) store_text(text, *into->Add());
}

void put(const Metrics& metrics, Repeated<api::Metric>* into) {
  for (const auto& [name, value] : metrics) {
    api::Metric& metric = *into->Add();
    metric.set_name(name);
    metric.set_value(value);
  }
}

void put(const Settings& settings, Values* into) {
  for (const Field& field : settings.fields()) {
    if (settings.is_set(field.key)) (*into)[field.key] = *settings.get(field.key);
  }
}

void put(const Score& score, api::Run* into) {
  into->mutable_scored_on()->set_split(score.split);
  into->mutable_scored_on()->set_rows(score.rows);
  into->mutable_interval()->set_metric(score.metric);
  into->mutable_interval()->set_low(score.low);
  into->mutable_interval()->set_high(score.high);
  into->mutable_baseline()->set_name(score.baseline);
  put(score.baseline_metrics, into->mutable_baseline()->mutable_metrics());
  *into->mutable_verdict() = to_message(score.verdict);
}

api::Picture to_message(const Thumbnail& picture) {
  api::Picture message;
  message.set_caption(picture.caption);
  message.set_width(picture.width);
  message.set_height(picture.height);
  message.set_channels(picture.channels);
  message.mutable_pixels()->assign(picture.pixels.begin(), picture.pixels.end());
  return message;
}

api::RunSpec to_message(const RunSpec& spec) {
  api::RunSpec message;
  message.set_model(spec.model);
  put(spec.settings, message.mutable_settings());
  message.set_devices(spec.devices);
  message.set_gpu_memory_bytes(spec.gpu_memory_bytes);
  message.set_seed(spec.seed);
  api::RunSpec::Data& data = *message.mutable_dataset();
  data.set_name(spec.dataset.name);
  data.set_source(spec.dataset.source.native());
  put(spec.dataset.options, data.mutable_options());
  data.set_fingerprint(spec.dataset.fingerprint);
  return message;
}

api::Run to_message(const RunRecord& record, const ModelTable& models) {
  api::Run message;
  static_assert(api::Run::FINISHED == static_cast<int>(RunStatus::finished));
  message.set_status(static_cast<api::Run::Status>(record.status));
  message.set_name(record.name);
  message.set_model(record.model);
  message.set_dataset(record.dataset);
  add_all(message.mutable_devices(), record.devices);
  add_all(message.mutable_device_names(), record.device_names);
  message.set_step(record.step);
  message.set_total_steps(record.total_steps);
  message.set_samples(record.samples);
  *message.mutable_sample_unit() = to_message(record.sample_unit);
  message.set_train_seconds(record.train_seconds);
  put(record.metrics, message.mutable_metrics());
  message.set_planned_bytes(record.planned_bytes);
  message.set_peak_bytes(record.peak_bytes);
  message.set_longest_stall_seconds(record.longest_stall_seconds);
  message.set_cannot_save(record.cannot_save);
  message.set_waits_to_save(record.waits_to_save);
  message.set_created_unix_ms(record.created_unix_ms);
  message.set_path(record.folder.native());
  message.set_fingerprint(record.fingerprint);
  message.set_version(record.program_version);
  message.set_sweep(record.sweep.name);
  message.set_stopped_early(record.weak);
  add_all(message.mutable_tags(), record.notes.tags);
  message.set_note(record.notes.note);
  if (!record.problem.empty()) *message.mutable_problem() = to_message(record.problem);
  if (!record.activity.empty()) *message.mutable_activity() = to_message(record.activity);
  message.set_number(record.number);
  message.set_queued(!is_live(message.status()) && record.status != RunStatus::finished &&
                     QueueMarks::is_marked(record.folder.parent_path().parent_path(), record.number));
  message.set_main_metric(models.metrics().primary(record.metrics));
  message.set_choice_metric(models.metrics().for_choosing(record.metrics));
  if (record.score) put(*record.score, &message);
  for (const RunEvent& event : record.events) {
    api::Run::Event& entry = *message.add_events();
    entry.set_step(event.step);
    *entry.mutable_text() = to_message(event.story);
    *entry.mutable_label() = to_message(event.label);
    entry.set_train_seconds(event.train_seconds);
  }
  if (!record.folder.empty()) slurm::put_job(RunFolder(record.folder), message);
  return message;
}

api::Layer to_message(const LayerOutline& layer) {
  api::Layer message;
  message.set_name(layer.name);
  message.set_type(layer.type);
  message.set_line(layer.line);
  add_all(message.mutable_inputs(), layer.inputs);
  add_all(message.mutable_shape(), layer.shape);
  message.set_parameters(layer.parameters);
  message.set_bytes(layer.bytes);
  return message;
}

api::SnapshotList to_message(const std::vector<SnapshotInfo>& snapshots) {
  api::SnapshotList list;
  const SnapshotInfo* best = snapshots.size() > 1 ? best_snapshot(snapshots) : nullptr;
  for (const SnapshotInfo& snapshot : snapshots) {
    api::Snapshot& message = *list.add_snapshots();
    message.set_step(snapshot.header.step);
    message.set_path(snapshot.path.native());
    message.set_ok(snapshot.ok);
    message.set_pinned(snapshot.pinned);
    message.set_finished(snapshot.finished);
    message.set_bytes(snapshot.bytes);
    message.set_created_unix_ms(snapshot.created_unix_ms);
    message.set_train_seconds(snapshot.header.train_seconds);
    put(snapshot.header.metrics, message.mutable_metrics());
    message.set_later_format(snapshot.later_format);
    message.set_best(&snapshot == best);
    if (!snapshot.ok) *message.mutable_problem() = to_message(snapshot.problem);
  }
  return list;
}

api::Files to_message(const ExportResult& result, const Call& call, int64_t step) {
  call.notify(result.notices);
  api::Files message;
  for (const fs::path& file : result.files) message.add_files(file.native());
  message.set_step(step);
  return message;
}

RunSpec spec_from(const api::RunSpec& message, const ModelTable& models) {
  RunSpec spec = models.blank_spec(message.model());
  const api::RunSpec::Data& data = message.dataset();
  spec.dataset = {
      .name = data.name(), .source = data.source(), .options = import_options(), .fingerprint = data.fingerprint()};
  for (const auto& option : data.options()) spec.dataset.options.set(option.first, option.second);
  for (const auto& setting : message.settings()) spec.settings.set(setting.first, setting.second);
  spec.devices = message.devices();
  spec.gpu_memory_bytes = message.gpu_memory_bytes();
  spec.seed = message.seed();
  return spec;
}

ExportOptions options_from(const api::Output& output) {
  return {!output.keep_formulas(), output.layer(), output.with_shap()};
}

}  // namespace ty
