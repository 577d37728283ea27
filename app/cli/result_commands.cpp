#include "app/cli/commands.h"
#include "app/cli/opened_run.h"
#include "app/cli/reply.h"
#include "engine/run/report.h"

namespace ty::cli {
namespace {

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
  Reply reply = run_reply(record);
  add_classes(reply, evaluation.classes);
  add_explanation(reply, evaluation.explanation);
  return reply;
}

Reply predict(Session& session) {
  const DataFile data = data_file_with_options(session);
  const fs::path output = session.output();
  check_export_path(output, {{".csv", TY_TEXT("CSV")}});
  Workbench& workbench = session.workbench();
  workbench.check_output(workbench.run_spec(session.arguments().subject), output, data.path);
  const OpenedModel opened = open_run(session);
  return files_reply(session, opened,
                     opened.model->predict(data, output, session.export_options(), session.progress()));
}

Reply report(Session& session) {
  const std::string& run = session.arguments().subject;
  const ExportResult result =
      write_report(session.workbench(), run, session.output(), session.export_options(), session.progress());
  session.notice(result.notices);
  Reply reply{{{"name", run}}};
  add_files(reply, result);
  return reply;
}

Reply export_run(Session& session) {
  const fs::path output = session.output();
  const std::string extension = lower_case(output.extension().string());
  if (extension == ".html" || extension == ".tfevents") return report(session);
  const Workbench& workbench = session.workbench();
  const RunSpec spec = workbench.run_spec(session.arguments().subject);
  workbench.check_export(spec, output);
  const OpenedModel opened = open_run(session);
  // A model with layers checks the name itself, and knows those of their outputs too.
  if (dynamic_cast<const SampleInspector*>(opened.model.get()) == nullptr)
    workbench.check_layer(spec, session.export_options().layer);
  return files_reply(session, opened, opened.model->export_to(output, session.export_options(), session.progress()));
}

}  // namespace ty::cli
