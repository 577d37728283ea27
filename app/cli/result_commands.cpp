#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/spec_from_arguments.h"

namespace ty::cli {
namespace {

OpenedModel open_run(Session& session) {
  Workbench& workbench = session.workbench();
  const std::string& run = session.arguments().subject;
  OpenedModel opened = workbench.open_snapshot(run, session.step(), session.progress());
  session.notice(opened.notices);
  const int64_t total_steps = workbench.run_folder(run).record().total_steps;
  if (!session.step() && opened.header.step < total_steps) {
    session.notice({TY_TEXT("The newest good snapshot is from step {0} of {1}."), opened.header.step, total_steps});
  }
  return opened;
}

/// The path is empty if DATA was not given.
DataFile data_file(Session& session) {
  const std::optional<std::string>& operand = session.arguments().object;
  if (!operand) return {};
  if (operand->empty()) throw InputError(TY_TEXT("The path of the data is empty. Give a file."));
  const std::optional<DatasetRecord> dataset = named_dataset(session, *operand);
  if (!dataset) return session.workbench().data_file(session.arguments().subject, *operand);
  if (std::error_code absent;
      dataset->source_state != SourceState::unchanged && !fs::equivalent(dataset->source, *operand, absent)) {
    throw InputError(
        {dataset->source},
        TY_TEXT(
            "This has changed or moved since it was imported as \"{0}\". Give its path, or use trainyard-cli data refresh."),
        dataset->name);
  }
  return {dataset->source, dataset->options};
}

Reply files_reply(Session& session, const OpenedModel& opened, const ExportResult& result) {
  session.notice(result.notices);
  Reply reply{{{"name", session.arguments().subject}, {"step", opened.header.step}}};
  add_files(reply, result);
  return reply;
}

}  // namespace

Reply evaluate(Session& session) {
  Workbench& workbench = session.workbench();
  RunRecord record = workbench.run_folder(session.arguments().subject).record();
  Settings options = workbench.family_of(record.model).evaluation_options();
  DataFile data = data_file(session);
  for (const std::string& assignment : session.arguments().assignments)
    assign_either(options, data.options, assignment);
  const OpenedModel opened = open_run(session);
  const Evaluation evaluation = opened.model->evaluate(data, options, session.progress());
  session.notice(evaluation.notices);
  stand_at(record, opened.header);
  for (const auto& [name, value] : evaluation.metrics) record.metrics[name] = value;
  return run_reply(record);
}

Reply predict(Session& session) {
  DataFile data = data_file(session);
  for (const std::string& assignment : session.arguments().assignments)
    assign_either(data.options, data.options, assignment);
  const fs::path output = session.output();
  check_export_path(output, {{".csv", TY_TEXT("CSV")}});
  Workbench& workbench = session.workbench();
  workbench.check_spares_inputs(workbench.run_spec(session.arguments().subject), output, data.path);
  const OpenedModel opened = open_run(session);
  return files_reply(session, opened,
                     opened.model->predict(data, output, session.export_options(), session.progress()));
}

Reply export_run(Session& session) {
  const fs::path output = session.output();
  session.workbench().check_export(session.workbench().run_spec(session.arguments().subject), output);
  const OpenedModel opened = open_run(session);
  return files_reply(session, opened, opened.model->export_to(output, session.export_options(), session.progress()));
}

}  // namespace ty::cli
