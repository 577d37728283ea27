#include "engine/service/runs.h"

#include <algorithm>
#include <map>
#include <set>

#include "engine/service/internal/comparison.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/data_check.h"
#include "engine/service/internal/run_reader.h"
#include "engine/service/internal/slurm/jobs.h"
#include "engine/service/internal/slurm/queue.h"
#include "engine/service/internal/sweep_winner.h"

namespace ty {
namespace {

/// Lists the runs once for all the names. A run that is named twice counts once.
std::vector<RunRecord> records_named(const Workspace& workspace, const Repeated<std::string>& names) {
  std::multimap<std::string, fs::path> folders;
  for (const RunIndex::Entry& entry : workspace.index.entries()) {
    if (!entry.trashed) folders.emplace(entry.name, entry.folder);
  }
  std::set<fs::path> seen;
  std::vector<RunRecord> records;
  for (const std::string& name : names) {
    const RunFolder folder =
        folders.count(name) == 1 ? RunFolder(folders.find(name)->second) : workspace.index.find(name);
    if (seen.insert(folder.path()).second) records.push_back(folder.record());
  }
  return records;
}

std::vector<std::string> tags_in(const Repeated<std::string>& typed) {
  return split_at(joined(vector_of(typed), ","), ',');
}

void apply_edit(const api::NotesEdit& edit, RunNotes& notes) {
  std::erase_if(notes.tags, [&](const std::string& tag) { return std::ranges::count(edit.replace_tags(), tag) > 0; });
  const std::vector<std::string> added = tags_in(edit.add_tags());
  notes.tags.insert(edit.replace_tags().empty() ? notes.tags.end() : notes.tags.begin(), added.begin(), added.end());
  for (const std::string& tag : tags_in(edit.remove_tags())) {
    if (std::erase(notes.tags, tag) > 0) continue;
    throw InputError(TY_TEXT("The run has no tag \"{0}\". Its tags are: {1}."), tag, joined(notes.tags));
  }
  if (edit.has_note()) notes.note = edit.note();
}

/// Returns the names by which runs start from others or join their vectors. One in the trash may come back.
std::set<std::string> runs_read_by_others(const Workspace& workspace) {
  std::set<std::string> names;
  for (const RunIndex::Entry& entry : workspace.index.entries()) {
    try {
      for (const RunInput& input : RunInputs(workspace.spec_of(RunFolder(entry.folder))).used()) {
        if (input.kind == RunInput::Kind::run) names.emplace(trimmed(input.location));
      }
    } catch (const Error&) {
      // A run that cannot be read cannot be trained either.
      continue;
    }
  }
  return names;
}

}  // namespace

api::RunList RunService::list(const api::Value& search, const Call& call) const {
  api::RunList list;
  for (const RunRecord& record : backend().workspace(call).runs()) {
    if (record.status != RunStatus::finished) slurm::refresh_job(RunFolder(record.folder));
    api::Run run = to_message(record, backend().models);
    if (run_matches(run, search.value())) *list.add_runs() = std::move(run);
  }
  return list;
}

api::RunDetails RunService::show(const api::RunRef& run, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const RunFolder folder = workspace.folder_of(run);
  slurm::refresh_job(folder);
  api::RunDetails details = details_of(workspace, folder, folder.record());
  call.notify(misread_warning(workspace, folder.origin(), {.source = details.spec().dataset().source()}));
  return details;
}

RunStream RunService::watch(const api::WatchRequest& request) const { return RunReader(backend(), request); }

api::Comparison RunService::compare(const api::CompareRequest& request, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const std::vector<RunRecord> records =
      request.runs().empty() ? runs_of_sweep(workspace, request.sweep()) : records_named(workspace, request.runs());
  std::vector<ComparedRun> runs;
  runs.reserve(records.size());
  for (const RunRecord& record : records)
    runs.push_back({record, flattened(workspace.spec_of(RunFolder(record.folder)))});
  const std::string wanted = request.runs().empty() && request.metric().empty() ? runs.front().record.sweep.metric : "";
  api::Comparison comparison = compare_runs(std::move(runs), workspace.models, request.metric());
  // A winner that waits for its refit has not ended, so that the sweep is offered to be resumed.
  if (request.runs().empty() && winner_to_refit(workspace, records))
    comparison.mutable_sweep()->set_ended(comparison.sweep().ended() - 1);
  if (!wanted.empty() && wanted != comparison.metric() && comparison.sweep().finished() > 0) {
    call.notify({TY_TEXT("No run has the metric \"{0}\", so \"{1}\" ranks them. They have: {2}."), wanted,
                 comparison.metric(), joined(vector_of(comparison.metrics()))});
  }
  const auto is_tested = [](const RunRecord& run) { return run.score && run.score->split == "test"; };
  if (comparison.metric() == "loss" && request.metric().empty() && records.front().sweep.metric.empty() &&
      std::ranges::any_of(records, is_tested)) {
    call.notify(Text(TY_TEXT(
        "These runs have no validation score, and a test split must not choose, so their training loss ranks them. Add a validation split.")));
  }
  if (comparison.scored_apart()) {
    call.notify(Text(TY_TEXT(
        "These runs were scored on different rows, so none is called the best. Evaluate each on one file to compare them.")));
  }
  return comparison;
}

api::Run RunService::edit_notes(const api::NotesEdit& edit, const Call& call) const {
  const RunFolder folder = backend().workspace(call).folder_of(edit.run());
  folder.edit_notes([&](RunNotes& notes) { apply_edit(edit, notes); });
  return to_message(folder.record(), backend().models);
}

api::Run RunService::rename(const api::RenameRunRequest& request, const Call& call) const {
  Workspace& workspace = backend().workspace(call);
  const RunRecord before = workspace.index.find(request.name()).record();
  const std::set<std::string> read = runs_read_by_others(workspace);
  const RunIndex::Entry renamed = workspace.index.rename(request.name(), request.to(), [&](const std::string& name) {
    return before.status != RunStatus::finished || read.contains(name);
  });
  if (renamed.name != before.name && renamed.answers_to(before.name)) {
    call.notify({read.contains(before.name)
                     ? TY_TEXT("The name \"{0}\" still leads to this run, since other runs read its vectors.")
                     : TY_TEXT("The name \"{0}\" still leads to this run, since a queue or a script may yet train it."),
                 before.name});
  }
  return to_message(RunFolder(renamed.folder).record(), backend().models);
}

api::Value RunService::remove(const api::RemoveRunRequest& request, const Call& call) const {
  Workspace& workspace = backend().workspace(call);
  const PinnedSnapshots pinned = request.force() ? PinnedSnapshots::remove : PinnedSnapshots::refuse;
  slurm::require_no_job(workspace.index.find(request.name()));
  if (request.to_trash()) return value_of(workspace.index.trash(request.name(), pinned).native());
  workspace.index.remove(request.name(), pinned);
  workspace.drop_unused_data();
  return {};
}

void RunService::take_from_trash(const api::Value& place, const Call& /*call*/) const {
  backend().workspace().index.take_from_trash(place.value());
}

void RunService::discard(const api::Value& place, const Call& /*call*/) const {
  backend().workspace().index.discard(place.value());
  backend().workspace().drop_unused_data();
}

}  // namespace ty
