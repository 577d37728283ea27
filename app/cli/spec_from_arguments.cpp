#include "app/cli/spec_from_arguments.h"

#include "engine/data/dispatch.h"

namespace ty::cli {
namespace {

bool path_exists(const fs::path& path) {
  std::error_code unreadable;
  return fs::exists(path, unreadable) || unreadable || !glob_matches(path).empty();
}

RunFile request_from_file(Session& session) {
  const std::string& file = session.arguments().subject;
  for (const ModelInfo& model : session.models().models()) {
    if (model.name == lower_case(file) && !fs::is_regular_file(file)) {
      throw InputError(TY_TEXT("The data is missing. After \"{0}\", give a dataset's name or a path."), file);
    }
  }
  return read_run_file(file, session.models(), session.workbench().catalog().list());
}

/// In a run file a path comes first, since the file should mean the same in every workspace.
std::optional<DatasetRecord> dataset_of_file(Catalog& catalog, const RunFile& request) {
  const DatasetLink& link = request.spec.dataset;
  if (path_exists(link.source)) return std::nullopt;
  if (std::optional<DatasetRecord> named = catalog.find(request.data)) return named;
  const std::vector<DatasetRecord> moved = catalog.with_fingerprint(link.fingerprint);
  return moved.empty() ? std::nullopt : std::optional(moved.front());
}

DatasetRecord import_path(Session& session, const RunFile& request) {
  const DatasetLink& link = request.spec.dataset;
  if (!path_exists(link.source)) {
    throw InputError(
        {link.source},
        TY_TEXT(
            "There is no such file or folder, and no dataset named \"{0}\". Check the path, or see trainyard-cli data list."),
        request.data);
  }
  Catalog& catalog = session.workbench().catalog();
  const std::string kind = session.workbench().kind_for(request.spec.model, link.source, link.options);
  DatasetRecord dataset = catalog.add(link.source, "", kind, link.options, session.progress());
  // Whoever gives a name has seen these when they added the data.
  session.notice(dataset.profile.warnings);
  for (const DatasetRecord& other : catalog.with_source(dataset.source)) {
    if (other.options.serialize() != dataset.options.serialize()) {
      session.notice({TY_TEXT("The dataset \"{0}\" reads this source with other options. To use those, give its name."),
                      other.name});
    }
  }
  return dataset;
}

/// A model that trains on vectors also takes those of a run.
std::optional<DatasetRecord> dataset_of_run(Session& session, const RunFile& request) {
  Workbench& workbench = session.workbench();
  if (!session.models().info_of(request.spec.model).takes("vectors") ||
      fs::is_regular_file(request.spec.dataset.source) ||
      std::ranges::count(workbench.runs(), request.data, &RunRecord::name) == 0)
    return std::nullopt;
  std::vector<Text> notices;
  DatasetRecord dataset = workbench.add_vectors_of(request.data, notices, session.progress());
  session.notice(notices);
  return dataset;
}

DatasetRecord use_named(Session& session, const DatasetRecord& listed, const DatasetLink& asked) {
  Catalog& catalog = session.workbench().catalog();
  DatasetRecord named = catalog.confirmed(listed, session.progress());
  if (listed.may_be_misread) session.notice(named.profile.warnings);
  Settings options = named.options;
  for (const Field& field : options.fields()) {
    if (asked.options.is_set(field.key)) options.set(field.key, *asked.options.get(field.key));
  }
  if (options.serialize() != named.options.serialize()) {
    return catalog.add(named.source, "", named.profile.kind, options, session.progress());
  }
  if (named.source_state == SourceState::unchanged) return named;
  if (same_file(named.source, asked.source)) return catalog.refresh(named.name, {}, session.progress());
  session.notice(
      {TY_TEXT(
           "{0} has changed or moved since it was imported, and \"{1}\" holds the data as it was then. To update it, use trainyard-cli data refresh."),
       named.source, named.name});
  return named;
}

}  // namespace

RunFile read_request(Session& session) {
  const Arguments& given = session.arguments();
  RunFile request =
      given.object ? RunFile{session.models().blank_spec(given.subject), *given.object} : request_from_file(session);
  session.notice(request.notices);
  RunSpec& spec = request.spec;
  if (given.object) spec.dataset.source = *given.object;
  if (given.preset) session.models().apply_preset(spec, *given.preset);
  for (const std::string& assignment : given.assignments) assign_to_spec(spec, assignment);
  if (given.devices) spec.devices = *given.devices;
  if (given.gpu_memory) spec.gpu_memory_bytes = parse_gpu_memory(*given.gpu_memory);
  if (given.seed) spec.seed = parse_seed(*given.seed);
  return request;
}

RunSpec with_dataset(Session& session, const RunFile& request) {
  const DatasetLink& asked = request.spec.dataset;
  std::optional<DatasetRecord> named = session.arguments().object
                                           ? named_dataset(session, request.data)
                                           : dataset_of_file(session.workbench().catalog(), request);
  if (!named || !session.models().info_of(request.spec.model).takes(named->profile.kind)) {
    if (std::optional<DatasetRecord> vectors = dataset_of_run(session, request)) named = std::move(vectors);
  }
  // A folder's name is often its dataset's too. As a path it can be imported again, as a kind that the model takes.
  const bool by_name = named && (session.models().info_of(request.spec.model).takes(named->profile.kind) ||
                                 !same_file(named->source, asked.source));
  const DatasetRecord dataset = by_name ? use_named(session, *named, asked) : import_path(session, request);
  if (!asked.fingerprint.empty() && asked.fingerprint != dataset.profile.fingerprint) {
    session.notice({TY_TEXT("{0} holds other data than when the run file was written."), dataset.source});
  }
  RunSpec spec = request.spec;
  spec.dataset = session.workbench().new_spec(spec.model, dataset).dataset;
  return spec;
}

std::optional<DatasetRecord> named_dataset(Session& session, const std::string& operand) {
  std::optional<DatasetRecord> named = session.workbench().catalog().find(operand);
  if (!named || !path_exists(operand) || same_file(named->source, operand)) return named;
  // Such a dataset only got its name from a namesake in another folder.
  if (named->source.filename() == operand) {
    session.notice(
        {TY_TEXT("\"{0}\" is taken as the path ./{0}, and not as the dataset from {1}."), operand, named->source});
    return std::nullopt;
  }
  session.notice(
      {TY_TEXT("\"{0}\" is taken as the dataset from {1}. For the path, write ./{0}."), operand, named->source});
  return named;
}

void explain_cpu(Session& session, std::string_view asked, std::string_view chosen) {
  if (chosen != "cpu" || lower_case(trimmed(asked)) == "cpu") return;
  session.notice(Text{TY_TEXT("The CPU is used. {0}"), discover_devices().why_no_gpu});
}

}  // namespace ty::cli
