#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/comparison_reply.h"
#include "app/cli/spec_from_arguments.h"
#include "engine/run/side_by_side.h"
#include "engine/run/sweep_tally.h"

namespace ty::cli {
namespace {

Reply sweep_reply(Session& session, std::string_view sweep, std::string_view metric) {
  const std::vector<RunRecord> runs = session.workbench().runs_of_sweep(sweep);
  std::vector<std::string> names(runs.size());
  std::ranges::transform(runs, names.begin(), &RunRecord::name);
  const Comparison comparison = session.workbench().compare(names, metric);
  const SweepTerms& terms = runs.front().sweep;
  SweepTally tally;
  for (const RunRecord& run : runs) tally.add(run);
  if (metric.empty() && !terms.metric.empty() && terms.metric != comparison.metric && tally.finished > 0) {
    session.notice({TY_TEXT("No run has the metric \"{0}\", so \"{1}\" ranks them. They have: {2}."), terms.metric,
                    comparison.metric, joined(comparison.metrics)});
  }
  const bool ended = tally.ended() == tally.runs;
  const bool live = tally.running > 0;
  Reply reply = comparison_reply(comparison);
  reply.json.update(
      {{"name", terms.name},
       {"status", ended ? (tally.failed > 0 ? "failed" : "finished") : (live ? "running" : "interrupted")},
       {"keys", terms.keys},
       {"finished", tally.finished},
       {"stopped_early", tally.stopped_early},
       {"failed", tally.failed}});
  reply.text += fmt::format("\nOf {} runs, {} finished, {} stopped early and {} failed.\n", tally.runs, tally.finished,
                            tally.stopped_early, tally.failed);
  if (!ended && !live) reply.text += fmt::format("To go on: trainyard-cli sweeps resume {}\n", shell_word(terms.name));
  return reply;
}

Reply train_sweep(Session& session, const std::string& sweep, const std::vector<QueuedRun>& queue) {
  size_t ended = 0;
  const auto show = [&](const std::string& caption) {
    draw_bar(static_cast<double>(ended) / static_cast<double>(queue.size()), caption);
  };
  const auto tell_end = [&](const std::string& run, const std::exception_ptr& failure) {
    const RunRecord record = session.workbench().run_folder(run).record();
    const std::string metric = record.metrics.contains(record.sweep.metric)
                                   ? record.sweep.metric
                                   : session.models().metrics().primary(record.metrics);
    std::string outcome = record.weak ? "stopped early" : std::string(status_name(record.status));
    if (record.metrics.contains(metric)) outcome += fmt::format(", {} {:.4g}", metric, record.metrics.at(metric));
    print_lines(fmt::format("[{}/{}] {}: {}\n", ++ended, queue.size(), run, outcome));
    if (failure) session.notice({TY_TEXT("The run \"{0}\" failed: {1}"), run, failure_text(failure)});
  };
  train_side_by_side(session.workbench(), queue, session.progress().stop,
                     {[&](const std::string& run, const std::string& devices) { show(run + " on " + devices); },
                      tell_end, [&](const Text& reason) { session.notice(reason); }});
  Reply reply = sweep_reply(session, sweep, {});
  if (reply.json["status"] != "finished") reply.exit_code = kExitFailure;
  return reply;
}

}  // namespace

Reply sweep(Session& session) {
  const Arguments& given = session.arguments();
  const RunFile file = read_request(session);
  const SweepRequest request{session.name(), given.axes, count_option("--trials", given.trials, 0, kMostSweepRuns),
                             given.metric.value_or(""), given.stop_weak};
  // A mistake is refused before a long import.
  sweep_points(file.spec, request);
  explain_cpu(session, file.spec.devices, select_devices(file.spec.devices).front().id());
  const CreatedSweep created =
      session.workbench().create_sweep(with_dataset(session, file), request, session.progress());
  session.notice(created.refusals);
  return train_sweep(session, created.name, created.runs);
}

Reply sweeps_list(Session& session) {
  std::vector<SweepTerms> sweeps;
  std::map<std::string, SweepTally> tallies;
  for (const RunRecord& run : session.workbench().runs()) {
    if (run.sweep.name.empty()) continue;
    SweepTally& tally = tallies[run.sweep.name];
    if (tally.runs == 0) sweeps.push_back(run.sweep);
    tally.add(run);
  }
  Json json = Json::array();
  Table rows = {{"NAME", "ENDED", "VARIES"}};
  for (const SweepTerms& terms : sweeps) {
    const SweepTally& tally = tallies[terms.name];
    json.push_back({{"name", terms.name}, {"runs", tally.runs}, {"ended", tally.ended()}, {"keys", terms.keys}});
    rows.push_back({terms.name, fmt::format("{}/{}", tally.ended(), tally.runs), joined(terms.keys)});
  }
  return {{{"sweeps", json}},
          json.empty() ? "No sweeps yet. Start one with trainyard-cli sweep.\n" : format_table(rows)};
}

Reply sweeps_show(Session& session) {
  return sweep_reply(session, session.arguments().subject, session.arguments().metric.value_or(""));
}

Reply sweeps_resume(Session& session) {
  const Arguments& given = session.arguments();
  return train_sweep(session, given.subject, session.workbench().rest_of_sweep(given.subject, given.devices));
}

}  // namespace ty::cli
