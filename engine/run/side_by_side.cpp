#include "engine/run/side_by_side.h"

#include <future>
#include <list>
#include <thread>

#include "engine/run/fresh_process.h"

namespace ty {
namespace {

constexpr std::chrono::milliseconds kGlance(10);
/// Other processes free memory too.
constexpr int kGlancesBetweenPlans = 100;

struct ActiveRun {
  std::string name;
  std::string devices;
  std::future<void> outcome;
};

/// Returns whether any had ended.
bool collect_ended(std::list<ActiveRun>& active, const QueueListener& listener) {
  return active.remove_if([&](ActiveRun& run) {
    if (run.outcome.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
    std::exception_ptr failure;
    try {
      run.outcome.get();
    } catch (const std::exception&) {
      if (!failure_is<Cancelled>(std::current_exception())) failure = std::current_exception();
    }
    listener.ended(run.name, failure);
    return true;
  }) > 0;
}

}  // namespace

void train_side_by_side(Workbench& workbench, std::vector<QueuedRun> queue, const std::stop_token& interrupt,
                        const QueueListener& listener) {
  const RunPlanner plan = [&](const std::string& run, const std::string& devices) {
    return workbench.plan_run(run, devices);
  };
  std::list<ActiveRun> active;
  Text reason;
  while (!active.empty() || (!queue.empty() && !interrupt.stop_requested())) {
    if (interrupt.stop_requested()) queue.clear();
    std::vector<std::string> busy;
    for (const ActiveRun& run : active) std::ranges::move(split_at(run.devices, ','), std::back_inserter(busy));
    const std::vector<QueueVerdict> verdicts = judge_queue(queue, busy, plan);
    for (const QueueVerdict& verdict : verdicts) {
      if (verdict.devices.empty()) continue;
      listener.began(verdict.run, verdict.devices);
      std::erase_if(queue, [&](const QueuedRun& run) { return run.name == verdict.run; });
      active.push_back({verdict.run, verdict.devices, std::async(std::launch::async, [&, verdict] {
                          train_through_faults(workbench, verdict.run,
                                               {.interrupt = interrupt, .devices = verdict.devices});
                        })});
    }
    if (active.empty() && !verdicts.empty() &&
        std::exchange(reason, verdicts[0].wait).pattern != verdicts[0].wait.pattern)
      listener.waits(reason);
    for (int glance = 0; glance < kGlancesBetweenPlans && !collect_ended(active, listener); ++glance)
      std::this_thread::sleep_for(kGlance);
  }
}

}  // namespace ty
