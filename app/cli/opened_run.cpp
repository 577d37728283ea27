#include "app/cli/opened_run.h"

#include "app/cli/spec_from_arguments.h"

namespace ty::cli {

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

DataFile data_file(Session& session) {
  const std::optional<std::string>& operand = session.arguments().object;
  if (!operand) return {};
  if (operand->empty()) throw InputError(TY_TEXT("The path of the data is empty. Give a file."));
  const std::optional<DatasetRecord> dataset = named_dataset(session, *operand);
  if (!dataset) return session.workbench().data_file(session.arguments().subject, *operand);
  if (!same_file(dataset->source, *operand) &&
      session.workbench().catalog().confirmed(*dataset, session.progress()).source_state != SourceState::unchanged) {
    throw InputError(
        {dataset->source},
        TY_TEXT(
            "This has changed or moved since it was imported as \"{0}\". Give its path, or use trainyard-cli data refresh."),
        dataset->name);
  }
  return {dataset->source, dataset->options};
}

DataFile data_file_with_options(Session& session) {
  DataFile data = data_file(session);
  for (const std::string& assignment : session.arguments().assignments)
    assign_either(data.options, data.options, assignment);
  return data;
}

}  // namespace ty::cli
