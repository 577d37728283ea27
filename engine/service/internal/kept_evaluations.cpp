#include "engine/service/internal/kept_evaluations.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>

#include "engine/service/internal/convert.h"
#include "engine/service/internal/later_data.h"
#include "engine/service/internal/open_model.h"
#include "engine/service/internal/results.h"
#include "engine/workspace/naming.h"
#include "engine/workspace/run_files.h"

namespace ty {
namespace {

fs::path kept_file(const RunFolder& folder, std::string_view prefix, const std::string& id) {
  return folder.path() / (std::string(prefix) + id);
}

std::string evaluation_id(int64_t step, const std::string& data = {}, std::vector<std::string> assignments = {}) {
  std::ranges::sort(assignments);
  const std::string subject = fmt::format("{}\n{}\n{}", step, data, joined(assignments, "\n"));
  return fmt::format("{:016x}", XXH3_64bits(subject.data(), subject.size()));
}

template <class Message>
std::optional<Message> read_kept(const fs::path& file) {
  try {
    Message message;
    if (message.ParseFromString(read_file(file)) && message.has_created_unix_ms()) return message;
    return std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

api::StoredSamples stored_samples(const Evaluation& found, const DataFile& asked) {
  const ScoredSamples& samples = found.samples;
  api::StoredSamples stored;
  for (const ScoredSample& sample : samples.all) {
    stored.add_rows(sample.row);
    stored.add_truths(sample.truth);
    stored.add_guesses(sample.guess);
    stored.add_confidences(sample.confidence);
  }
  add_all(stored.mutable_names(), samples.names);
  stored.set_part(static_cast<int>(samples.part));
  stored.set_part_rows(samples.part_rows);
  stored.set_blue_first(samples.blue_first);
  if (const DataFile& file = samples.file ? *samples.file : asked; !file.path.empty() && !samples.all.empty()) {
    stored.set_file(fs::absolute(file.path));
    put(file.options, stored.mutable_file_options());
    stored.set_file_stamp(source_stamp(file.path).value_or(""));
  }
  if (found.classes) {
    for (const ClassScores& one : found.classes->classes) stored.add_classes(one.name);
  }
  return stored;
}

/// Leaves the evaluation's run open.
FreshEvaluation fresh_evaluation(int64_t step, const Evaluation& found, const DataFile& data,
                                 const std::vector<std::string>& assignments) {
  FreshEvaluation fresh{.samples = stored_samples(found, data)};
  api::KeptEvaluation& kept = fresh.kept;
  kept.set_step(step);
  if (!data.path.empty()) kept.set_data(fs::absolute(data.path).lexically_normal());
  add_all(kept.mutable_assignments(), assignments);
  kept.set_id(evaluation_id(step, kept.data(), assignments));
  put(found.notices, kept.mutable_notices());
  kept.set_has_samples(!found.samples.all.empty());
  kept.set_created_unix_ms(now_unix_ms());
  fresh.samples.set_created_unix_ms(kept.created_unix_ms());
  api::Evaluation& message = *kept.mutable_evaluation();
  put(found.metrics, message.mutable_metrics());
  if (found.classes) *message.mutable_classes() = to_message(*found.classes);
  if (found.explanation) *message.mutable_explanation() = to_message(*found.explanation);
  return fresh;
}

void write_kept(const RunFolder& folder, const FreshEvaluation& fresh, const std::optional<Score>& score) {
  api::KeptEvaluation kept = fresh.kept;
  api::Evaluation& evaluation = *kept.mutable_evaluation();
  evaluation.clear_run();
  if (score) put(*score, evaluation.mutable_run());
  if (evaluation.has_classes()) evaluation.mutable_classes()->clear_mistakes();
  if (kept.has_samples())
    write_file(kept_file(folder, run_files::kScoredPrefix, kept.id()), fresh.samples.SerializeAsString(),
               Durability::cached);
  write_file(kept_file(folder, run_files::kEvaluationPrefix, kept.id()), kept.SerializeAsString(), Durability::cached);
}

api::KeptEvaluation from_record(const RunFolder& folder, const RunRecord& record) {
  api::KeptEvaluation kept;
  kept.set_step(record.step);
  kept.set_is_final(true);
  api::Evaluation& evaluation = *kept.mutable_evaluation();
  if (record.score) put(*record.score, evaluation.mutable_run());
  Metrics metrics = record.metrics;
  metrics.erase("loss");
  put(metrics, evaluation.mutable_metrics());
  if (auto classes = read_class_report(folder, record.step)) *evaluation.mutable_classes() = std::move(*classes);
  if (auto explanation = read_explanation(folder, record.step))
    *evaluation.mutable_explanation() = std::move(*explanation);
  kept.set_has_samples(evaluation.has_classes() || metrics.contains("rmse"));
  return kept;
}

}  // namespace

FreshEvaluation evaluate_and_keep(Workspace& workspace, const api::DataRequest& request, const Call& call) {
  const RunFolder folder = workspace.folder_of(request.run());
  const RunSpec spec = workspace.spec_of(folder);
  Settings options = workspace.family_of(spec).evaluation_options();
  const DataFile data = data_file(workspace, spec, request, call, &options);
  RunRecord record = folder.record();
  const OpenedModel opened = open_for_use(workspace, folder, request.run(), call);
  const Evaluation found = opened.model->evaluate(data, options, call);
  call.notify(found.notices);

  const int64_t last_step = record.step;
  stand_at(record, opened.header);
  for (const auto& [name, value] : found.metrics) record.metrics[name] = value;
  record.score = found.score;
  FreshEvaluation fresh = fresh_evaluation(record.step, found, data, vector_of(request.assignments()));
  *fresh.kept.mutable_evaluation()->mutable_run() = to_message(record, workspace.models);
  // The run's last evaluation also has the warnings of its training, which must outlast a repetition.
  if (const auto before = own_evaluation(folder, record.step); before && before->id() == fresh.kept.id()) {
    fresh.kept.set_is_final(before->is_final());
    *fresh.kept.mutable_notices() = before->notices();
  } else {
    fresh.kept.set_is_final(record.status == RunStatus::finished && fresh.kept.id() == evaluation_id(last_step));
  }
  try {
    write_kept(folder, fresh, found.score);
  } catch (const WriteError&) {
    // A workspace that is read-only or full can still be evaluated in.
    return fresh;
  }
  return fresh;
}

void keep_final_evaluation(const RunFolder& folder, int64_t step, const Evaluation& found) {
  FreshEvaluation fresh = fresh_evaluation(step, found, {}, {});
  fresh.kept.set_is_final(true);
  write_kept(folder, fresh, found.score);
}

std::vector<api::KeptEvaluation> kept_evaluations(const RunFolder& folder) {
  std::vector<api::KeptEvaluation> all;
  for (const fs::path& file : folder_entries(folder.path())) {
    const std::string name = file.filename();
    if (!name.starts_with(run_files::kEvaluationPrefix)) continue;
    if (auto kept = read_evaluation(folder, name.substr(run_files::kEvaluationPrefix.size())))
      all.push_back(std::move(*kept));
  }
  std::ranges::sort(all, std::greater(), &api::KeptEvaluation::created_unix_ms);
  const RunRecord record = folder.record();
  if (record.status == RunStatus::finished &&
      std::ranges::count(all, evaluation_id(record.step), &api::KeptEvaluation::id) == 0)
    all.push_back(from_record(folder, record));
  return all;
}

std::optional<api::KeptEvaluation> read_evaluation(const RunFolder& folder, const std::string& id) {
  if (!is_hex_id(id)) return std::nullopt;
  auto kept = read_kept<api::KeptEvaluation>(kept_file(folder, run_files::kEvaluationPrefix, id));
  return kept && kept->id() == id && is_sound(kept->evaluation().classes()) ? kept : std::nullopt;
}

std::optional<api::KeptEvaluation> own_evaluation(const RunFolder& folder, std::optional<int64_t> step) {
  std::optional<SnapshotInfo> meant;
  for (const SnapshotInfo& snapshot : folder.readable_snapshots()) {
    if (snapshot.ok && step.value_or(snapshot.header.step) == snapshot.header.step) meant = snapshot;
  }
  const auto kept = meant ? read_evaluation(folder, evaluation_id(meant->header.step)) : std::nullopt;
  // A run that was taken back may have come to the same step again, with another model.
  return kept && kept->created_unix_ms() >= meant->created_unix_ms ? kept : std::nullopt;
}

std::optional<api::StoredSamples> read_samples(const RunFolder& folder, const api::KeptEvaluation& kept) {
  auto stored = read_kept<api::StoredSamples>(kept_file(folder, run_files::kScoredPrefix, kept.id()));
  if (!stored || stored->created_unix_ms() != kept.created_unix_ms()) return std::nullopt;
  const int count = stored->rows_size();
  const auto is_class = [&](float place) {
    return stored->classes().empty() || (place >= 0 && place < static_cast<float>(stored->classes_size()));
  };
  const auto is_row = [&](uint32_t row) { return stored->part_rows() == 0 || row < stored->part_rows(); };
  const bool fits = stored->truths_size() == count && stored->guesses_size() == count &&
                    stored->confidences_size() == count && (stored->names().empty() || stored->names_size() == count) &&
                    std::ranges::all_of(stored->truths(), is_class) &&
                    std::ranges::all_of(stored->guesses(), is_class) && std::ranges::all_of(stored->rows(), is_row);
  return fits ? std::move(stored) : std::nullopt;
}

}  // namespace ty
