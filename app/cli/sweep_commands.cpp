// The commands that compare runs, and that search over settings.

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <set>
#include <thread>

#include "app/cli/commands.h"
#include "app/cli/comparison_reply.h"
#include "app/cli/session.h"

namespace ty::cli {
namespace {

Reply sweep_reply(Session& session, const std::string& name, const std::string& metric) {
  api::CompareRequest request;
  request.set_sweep(name);
  request.set_metric(metric);
  // An interrupted sweep is summed up too.
  const api::Comparison comparison = session.services().runs.compare(request, {{}, session.call().on_notice});
  const api::Sweep& sweep = comparison.sweep();
  const bool ended = sweep.ended() == sweep.runs();
  const bool live = sweep.running() > 0;
  Reply reply = comparison_reply(comparison);
  reply.json.update(json_of(sweep, {"runs", "ended", "running"}));
  reply.json["status"] = ended ? (sweep.failed() > 0 ? "failed" : "finished") : (live ? "running" : "interrupted");
  reply.text += fmt::format("\nOf {} runs, {} finished, {} stopped early and {} failed.\n", sweep.runs(),
                            sweep.finished(), sweep.stopped_early(), sweep.failed());
  if (!ended && !live)
    reply.text += fmt::format("To go on: trainyard-cli sweeps resume {}\n", shell_word(sweep.name()));
  return reply;
}

/// `untrained` holds the runs of the queue that have yet to end. Any other run is the winner, which is being refitted.
void show_event(Session& session, const api::RunQueue& queue, const api::SchedulerEvent& event,
                std::set<std::string>& untrained) {
  const api::Run& run = event.run();
  const int ended = queue.runs_size() - static_cast<int>(untrained.size());
  if (event.kind() == api::SchedulerEvent::WAITS) session.notice(text_of(event.reason()));
  if (event.kind() == api::SchedulerEvent::BEGAN)
    draw_bar(static_cast<double>(ended) / queue.runs_size(),
             run.name() + " on " + joined(vector_of(run.devices()), ","));
  if (event.kind() != api::SchedulerEvent::ENDED) return;
  const std::string& metric = find_metric(run.metrics(), queue.metric()) ? queue.metric() : run.choice_metric();
  const std::optional<double> score = find_metric(run.metrics(), metric);
  if (untrained.erase(run.name()) > 0) {
    print_lines(fmt::format("[{}/{}] {}: {}{}\n", ended + 1, queue.runs_size(), run.name(), outcome_of(run),
                            score ? ", " + metric + " " + figure(*score) : ""));
  } else if (!event.has_failure() && !session.call().stop.stop_requested()) {
    session.notice({TY_TEXT("The sweep has ended, and its winner \"{0}\" was refitted."), run.name()});
  }
  if (event.has_failure())
    session.notice({TY_TEXT("The run \"{0}\" failed: {1}"), run.name(), text_of(event.failure())});
}

/// An interrupt leaves the runs that are under way at a snapshot, and the rest as they are.
Reply train_sweep(Session& session, const api::RunQueue& queue) {
  Scheduler& scheduler = session.services().scheduler;
  // A server's scheduler may have other runs too.
  api::CompareRequest request;
  request.set_sweep(queue.sweep());
  const api::Comparison members = session.services().runs.compare(request);
  std::set<std::string> names;
  api::RunQueue whole;
  for (const api::Comparison::Entry& member : members.runs())
    whole.add_runs()->set_run(*names.insert(member.run().name()).first);
  const auto is_member = [&names](const std::string& run) { return names.contains(run); };
  scheduler.enqueue(queue);
  const std::stop_callback on_interrupt(session.call().stop, [&] { scheduler.interrupt(whole); });
  std::set<std::string> untrained;
  for (const api::TrainRequest& entry : queue.runs()) {
    if (entry.changes().empty()) untrained.insert(entry.run());
  }
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
    while (const std::optional<api::SchedulerEvent> event = scheduler.take_event()) {
      if (event->kind() == api::SchedulerEvent::WAITS || is_member(event->run().name()))
        show_event(session, queue, *event, untrained);
    }
    const api::SchedulerState state = scheduler.state();
    if (std::ranges::none_of(state.active(), is_member, &api::Run::name) &&
        std::ranges::none_of(state.queue(), is_member, &api::SchedulerState::Waiting::run))
      break;
    session.check_link();
  }
  Reply reply = sweep_reply(session, queue.sweep(), {});
  if (reply.json["status"] != "finished") reply.exit_code = kExitFailure;
  return reply;
}

}  // namespace

Reply runs_compare(Session& session) {
  const Arguments& given = session.arguments();
  api::CompareRequest request;
  add_all(request.mutable_runs(), operands_from(given.subject, given));
  request.set_metric(given.metric.value_or(""));
  return comparison_reply(session.services().runs.compare(request, session.call()));
}

Reply sweep(Session& session) {
  const Arguments& given = session.arguments();
  api::SweepRequest request;
  if (given.improve) {
    if (given.object || given.preset || given.gpu_memory)
      throw InputError(TY_TEXT("With --improve, the run gives the data, the preset and the memory. Leave those out."));
    *request.mutable_spec() = session.services().plans.clone(session.spec_request(), session.call());
    request.set_improves(given.subject);
  } else {
    *request.mutable_spec() = session.services().plans.read(session.spec_request(), session.call());
  }
  request.set_name(session.name());
  add_all(request.mutable_axes(), given.axes);
  request.set_trials(count_option("--trials", given.trials, 0, kMostSweepRuns));
  request.set_metric(given.metric.value_or(""));
  request.set_stops_weak(given.stop_weak);
  return train_sweep(session, session.services().sweeps.create(request, session.call()));
}

Reply sweeps_list(Session& session) {
  const api::SweepList list = session.services().sweeps.list(session.call());
  Table rows = {{"NAME", "ENDED", "VARIES"}};
  for (const api::Sweep& one : list.sweeps())
    rows.push_back({one.name(), fmt::format("{}/{}", one.ended(), one.runs()), joined(vector_of(one.keys()))});
  return {json_of(list, {"finished", "stopped_early", "failed", "running"}),
          list.sweeps().empty() ? "No sweeps yet. Start one with trainyard-cli sweep.\n" : format_table(rows)};
}

Reply sweeps_show(Session& session) {
  return sweep_reply(session, session.arguments().subject, session.arguments().metric.value_or(""));
}

Reply sweeps_resume(Session& session) {
  api::ResumeSweepRequest request;
  request.set_sweep(session.arguments().subject);
  if (session.arguments().devices) request.set_devices(*session.arguments().devices);
  return train_sweep(session, session.services().sweeps.rest(request, session.call()));
}

}  // namespace ty::cli
