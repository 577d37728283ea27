#include "engine/service/internal/open_run_file.h"

#include <algorithm>

#include "engine/family/run_file.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/find_data.h"
#include "engine/service/internal/import_options.h"

namespace ty {
namespace {

std::optional<RunFile> read_with_moves(const Workspace& workspace, const fs::path& file, const MovedFiles& moved) {
  std::optional<RunFile> run;
  if (const auto foreign = read_foreign_file(file, workspace.models, workspace.catalog.list(), moved)) {
    run = {.spec = foreign->spec,
           .data = foreign->spec.dataset.source,
           .notices = foreign->notices,
           .exports = foreign->exports};
  } else if (is_run_file(file)) {
    run = read_run_file(file, workspace.models);
  } else {
    return std::nullopt;
  }
  DatasetLink& data = run->spec.dataset;
  if (moved.contains(run->data)) data.source = moved.at(run->data);
  // Only a run's own file has a fingerprint.
  if (!data.fingerprint.empty()) data.options = applicable_options(data.options);
  if (const std::optional<DatasetRecord> named = dataset_of_file(workspace.catalog, run->data, data)) {
    const DatasetLink asked = std::exchange(data, link_for(workspace.models.info_of(run->spec.model), *named));
    for (const Field& field : asked.options.fields()) {
      if (asked.options.is_set(field.key)) data.options.set(field.key, *asked.options.get(field.key));
    }
    // With other options, the source is read anew.
    if (data.options.serialize() != named->options.serialize()) data.fingerprint.clear();
  } else if (!path_exists(data.source)) {
    throw missing_file({file}, {TY_TEXT("There is no file, folder or dataset \"{0}\" to train on."), run->data},
                       run->data);
  }
  return run;
}

/// Files move together, so one that is missing is looked for beside those that a person has located.
bool find_beside_moved(const Question& question, MovedFiles& moved) {
  if (question.answers.size() != 1 || question.answers[0].key != "locate") return false;
  const std::string& written = question.answers[0].value;
  const fs::path name = (fs::path(written) / "").parent_path().filename();
  const auto beside = [&](const MovedFiles::value_type& known) { return known.second.parent_path() / name; };
  const auto found = std::ranges::find_if(moved, path_exists, beside);
  return found != moved.end() && moved.emplace(written, beside(*found)).second;
}

}  // namespace

api::RunSpec open_run_file(const Workspace& workspace, const api::OpenRequest& request, const Call& call) {
  if (std::error_code absent; !fs::is_regular_file(request.file(), absent)) return {};
  MovedFiles moved;
  for (const api::OpenRequest::Moved& one : request.moved()) moved[one.written()] = one.path();
  for (;;) {
    try {
      const std::optional<RunFile> run = read_with_moves(workspace, request.file(), moved);
      if (!run) return {};
      for (const auto& [written, path] : moved) call.notify({TY_TEXT("{0} takes the place of {1}."), path, written});
      call.notify(run->notices);
      api::RunSpec message = to_message(run->spec);
      for (const fs::path& file : run->exports) message.add_exports(file.native());
      return message;
    } catch (const Question& question) {
      if (!find_beside_moved(question, moved)) throw;
    }
  }
}

}  // namespace ty
