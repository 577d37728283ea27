#include "engine/service/internal/local_scheduler.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <set>

#include "engine/service/devices.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/placement.h"
#include "engine/service/internal/slurm/jobs.h"
#include "engine/service/internal/sweep_winner.h"
#include "engine/service/internal/train_run.h"

namespace ty {

/// The scheduler's state and threads. Its functions are called with the mutex held, but for those that threads run.
class LocalScheduler::Dispatcher {
 public:
  struct Active {
    std::stop_source interrupt;
    std::string devices;  ///< Those that it was started on, or "" for its own.
    api::Run run;         ///< As it last reported.
    bool ended = false;
    std::vector<std::jthread> threads;
  };

  struct Waiting {
    api::TrainRequest request;
    Text reason;
  };

  explicit Dispatcher(Backend& shared) : backend(shared) {}

  auto find_waiting(const std::string& run) {
    return std::ranges::find(queue, run, [](const Waiting& one) { return one.request.run(); });
  }

  /// Has the queue placed anew, and drops a placement that is under way.
  void note_change() {
    ++changes_;
    changed_.notify_all();
    if (!queue.empty() && !placer.joinable())
      placer = std::jthread([this](const std::stop_token& closing) { place(closing); });
  }

  void begin(const api::TrainRequest& request) {
    const auto [entry, is_new] = active.try_emplace(request.run());
    if (!is_new) return;
    Active& run = entry->second;
    run.devices = request.devices();
    run.run.set_name(request.run());
    add_all(run.run.mutable_devices(), ids_in(request.devices()));
    run.threads.emplace_back([this, request, &run] { train(request, run); });
    if (const auto waiting = find_waiting(request.run()); waiting != queue.end()) queue.erase(waiting);
    post(api::SchedulerEvent::BEGAN, run.run);
  }

  void stop(Active& run) const {
    run.threads.emplace_back([this, target = run_ref(run.run), interrupt = run.interrupt] {
      // A job that was being submitted at the first attempt is there at the second.
      for (int attempt = 0; attempt < 2; ++attempt) {
        try {
          const RunFolder folder = backend.workspace().folder_of(target);
          if (!slurm::stop_job(folder) && attempt == 0) folder.send(RunCommand::stop);
          return;
        } catch (const std::exception&) {
          // It has not begun, or has just ended.
          interrupt.request_stop();
        }
      }
    });
  }

  Backend& backend;
  std::mutex mutex;
  std::map<std::string, Active> active;
  std::vector<Waiting> queue;
  std::deque<api::SchedulerEvent> events;
  std::function<void()> wake;
  std::jthread placer;

 private:
  api::SchedulerEvent& post(api::SchedulerEvent::Kind kind, const api::Run& run) {
    api::SchedulerEvent& event = events.emplace_back();
    event.set_kind(kind);
    *event.mutable_run() = run;
    if (wake) wake();
    return event;
  }

  void train(const api::TrainRequest& request, Active& run) {
    const auto listen = [&](const RunRecord& record) {
      api::Run now = to_message(record, backend.models);
      const std::scoped_lock lock(mutex);
      const api::Run before = std::exchange(run.run, std::move(now));
      const bool is_news =
          (record.cannot_save && !before.cannot_save()) || (record.waits_to_save && !before.waits_to_save());
      if (is_news && record.status != RunStatus::failed) post(api::SchedulerEvent::CANNOT_SAVE, run.run);
    };
    api::TrainReply reply;
    std::optional<api::TrainRequest> refit;
    try {
      reply = train_run(
          backend, request,
          {.interrupt = run.interrupt.get_token(), .listener = listen, .snapshot_files = backend.snapshot_files});
      refit = refit_due_after(backend.workspace(), request);
    } catch (const std::exception&) {
      *reply.mutable_failure() = failure_of(std::current_exception());
    }
    const std::scoped_lock lock(mutex);
    if (reply.has_run()) run.run = reply.run();
    // It may have been asked for by its folder's name.
    run.run.set_name(request.run());
    run.ended = true;
    // It is queued under the lock that ends this run, so that the sweep never looks done in between.
    if (refit && !run.interrupt.stop_requested() && find_waiting(refit->run()) == queue.end())
      queue.push_back({*refit});
    api::SchedulerEvent& event = post(api::SchedulerEvent::ENDED, run.run);
    if (reply.has_failure() && reply.failure().kind() != api::Failure::CANCELLED)
      *event.mutable_failure() = reply.failure();
    *event.mutable_exported() = reply.exported();
    note_change();
  }

  void place(const std::stop_token& closing) {
    std::unique_lock lock(mutex);
    while (!closing.stop_requested()) {
      const int64_t seen = changes_;
      if (!queue.empty()) place_once(lock);
      // Other processes free devices and memory too.
      changed_.wait_for(lock, closing, std::chrono::seconds(1), [&] { return changes_ != seen; });
    }
  }

  /// Lets go of the lock while it plans.
  void place_once(std::unique_lock<std::mutex>& lock) {
    const int64_t seen = changes_;
    std::vector<api::TrainRequest> requests(queue.size());
    std::ranges::transform(queue, requests.begin(), &Waiting::request);
    std::map<std::string, std::string> own;
    for (const auto& [name, run] : active) {
      if (!run.ended) own[name] = run.devices;
    }
    lock.unlock();
    const std::vector<QueuePlacement> placements = place_or_start(requests, own);
    lock.lock();
    if (changes_ != seen) return;
    const bool is_news = queue.front().reason.pattern != placements.front().wait.pattern;
    for (size_t at = 0; at < placements.size(); ++at) queue[at].reason = placements[at].wait;
    for (size_t at = 0; at < placements.size(); ++at) {
      requests[at].set_devices(placements[at].devices);
      if (!placements[at].devices.empty()) begin(requests[at]);
    }
    if (own.empty() && queue.size() == requests.size() && is_news)
      *post(api::SchedulerEvent::WAITS, {}).mutable_reason() = to_message(queue.front().reason);
  }

  /// If the workspace cannot be read, each run is started, and so fails with the reason.
  std::vector<QueuePlacement> place_or_start(const std::vector<api::TrainRequest>& requests,
                                             const std::map<std::string, std::string>& own) {
    const auto plan = [this](const std::string& run, const std::string& devices) {
      return plan_run(backend.workspace(), run, devices);
    };
    try {
      return place_queue(requests, busy_devices(backend.workspace(), own), plan);
    } catch (const std::exception&) {
      return own.empty() ? place_queue(requests, {}, plan) : std::vector<QueuePlacement>(requests.size());
    }
  }

  std::condition_variable_any changed_;
  int64_t changes_ = 0;
};

LocalScheduler::LocalScheduler(Backend& backend) : dispatcher_(std::make_unique<Dispatcher>(backend)) {}

LocalScheduler::~LocalScheduler() {
  interrupt_all();
  dispatcher_->placer = {};
  for (auto& entry : dispatcher_->active) entry.second.threads.clear();
}

void LocalScheduler::start(const api::TrainRequest& request) {
  const std::scoped_lock lock(dispatcher_->mutex);
  dispatcher_->begin(request);
  dispatcher_->note_change();
}

void LocalScheduler::enqueue(const api::RunQueue& runs) {
  const std::scoped_lock lock(dispatcher_->mutex);
  std::set<std::string> known;
  for (const auto& entry : dispatcher_->active) known.insert(entry.first);
  for (const Dispatcher::Waiting& waiting : dispatcher_->queue) known.insert(waiting.request.run());
  for (const api::TrainRequest& request : runs.runs()) {
    if (known.insert(request.run()).second) dispatcher_->queue.push_back({request});
  }
  dispatcher_->note_change();
}

void LocalScheduler::dequeue(const api::Value& run) {
  const std::scoped_lock lock(dispatcher_->mutex);
  std::erase_if(dispatcher_->queue, [&](const Dispatcher::Waiting& one) { return one.request.run() == run.value(); });
  dispatcher_->note_change();
}

void LocalScheduler::move(const api::MoveRequest& request) {
  const std::scoped_lock lock(dispatcher_->mutex);
  std::vector<Dispatcher::Waiting>& queue = dispatcher_->queue;
  const auto from = dispatcher_->find_waiting(request.run()) - queue.begin();
  const auto to = from + request.by();
  if (from == std::ssize(queue) || to < 0 || to >= std::ssize(queue)) return;
  std::swap(queue[from], queue[to]);
  dispatcher_->note_change();
}

api::SchedulerState LocalScheduler::state() const {
  const std::scoped_lock lock(dispatcher_->mutex);
  api::SchedulerState state;
  for (const auto& entry : dispatcher_->active) *state.add_active() = entry.second.run;
  for (const Dispatcher::Waiting& waiting : dispatcher_->queue) {
    api::SchedulerState::Waiting& entry = *state.add_queue();
    entry.set_run(waiting.request.run());
    *entry.mutable_reason() = to_message(waiting.reason);
  }
  return state;
}

std::optional<api::SchedulerEvent> LocalScheduler::take_event() {
  // The threads of a run that has ended are joined after the lock is released.
  decltype(Dispatcher::active)::node_type ended;
  const std::scoped_lock lock(dispatcher_->mutex);
  if (dispatcher_->events.empty()) return std::nullopt;
  api::SchedulerEvent event = std::move(dispatcher_->events.front());
  dispatcher_->events.pop_front();
  if (event.kind() == api::SchedulerEvent::ENDED) {
    ended = dispatcher_->active.extract(event.run().name());
    // It may be queued again, as a sweep's winner.
    dispatcher_->note_change();
  }
  return event;
}

void LocalScheduler::on_event(std::function<void()> wake) {
  const std::scoped_lock lock(dispatcher_->mutex);
  dispatcher_->wake = std::move(wake);
}

void LocalScheduler::stop(const api::Value& run) {
  const std::scoped_lock lock(dispatcher_->mutex);
  if (const auto found = dispatcher_->active.find(run.value());
      found != dispatcher_->active.end() && !found->second.ended)
    dispatcher_->stop(found->second);
}

void LocalScheduler::interrupt(const api::RunQueue& runs) {
  const std::scoped_lock lock(dispatcher_->mutex);
  for (const api::TrainRequest& request : runs.runs()) {
    std::erase_if(dispatcher_->queue,
                  [&](const Dispatcher::Waiting& one) { return one.request.run() == request.run(); });
    if (const auto found = dispatcher_->active.find(request.run()); found != dispatcher_->active.end())
      found->second.interrupt.request_stop();
  }
  dispatcher_->note_change();
}

api::Handover LocalScheduler::stop_all() {
  const std::scoped_lock lock(dispatcher_->mutex);
  api::Handover handover;
  // A queued run follows a run on its first device.
  std::map<std::string, api::Handover::Line*> line_on;
  for (auto& [name, run] : dispatcher_->active) {
    if (run.ended) continue;
    // A job goes on without this process.
    if (run.run.has_job()) {
      run.interrupt.request_stop();
      continue;
    }
    dispatcher_->stop(run);
    if (run.run.status() == api::Run::PAUSED) continue;
    api::Handover::Line* line = handover.add_lines();
    line->add_runs(name);
    for (const std::string& device : run.run.devices()) line_on[device] = line;
  }
  for (const Dispatcher::Waiting& waiting : std::exchange(dispatcher_->queue, {})) {
    api::Handover::Line*& line = line_on[waiting.request.device_choices(0)];
    if (line == nullptr) line = handover.add_lines();
    line->add_runs(waiting.request.run());
  }
  dispatcher_->note_change();
  return handover;
}

void LocalScheduler::interrupt_all() {
  const std::scoped_lock lock(dispatcher_->mutex);
  dispatcher_->queue.clear();
  for (auto& entry : dispatcher_->active) entry.second.interrupt.request_stop();
  dispatcher_->note_change();
}

void LocalScheduler::hand_over(const api::Handover& handover) const {
  for (const api::Handover::Line& line : handover.lines())
    train_in_background(dispatcher_->backend.workspace(), vector_of(line.runs()));
}

}  // namespace ty
