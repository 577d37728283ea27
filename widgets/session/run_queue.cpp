#include "widgets/session/run_queue.h"

#include <QSysInfo>
#include <QTimer>

#include "widgets/common/job.h"
#include "widgets/common/text.h"
#include "widgets/session/trainers.h"

namespace ty::ui {
namespace {

/// `own` gives the devices of this process's runs, or "" where they are those in the record, which may not be live yet.
std::vector<std::string> busy_devices(const Workbench& workbench, const std::map<std::string, std::string>& own) {
  const DeviceList& here = discover_devices();
  // A run under MPI adds the machine to each device's name.
  const std::string machine = " (" + QSysInfo::machineHostName().toStdString() + ")";
  const auto is_here = [&](const std::string& name) {
    return name.ends_with(machine) || name == here.cpu.name || std::ranges::count(here.gpus, name, &Device::name) > 0;
  };
  std::vector<std::string> busy;
  for (const RunRecord& run : workbench.runs()) {
    const auto mine = own.find(run.name);
    if (mine != own.end() && !mine->second.empty()) {
      for (const QString& id : to_qt(mine->second).split(',')) busy.push_back(id.toStdString());
    } else if (mine != own.end() || ((run.status == RunStatus::running || run.status == RunStatus::paused) &&
                                     std::ranges::any_of(run.device_names, is_here))) {
      busy.insert(busy.end(), run.devices.begin(), run.devices.end());
    }
  }
  return busy;
}

}  // namespace

RunQueue::RunQueue(std::shared_ptr<Workbench> workbench, Trainers* trainers)
    : QObject(trainers), workbench_(std::move(workbench)), trainers_(trainers), job_(new Job(this)) {
  // Other processes free devices and memory too.
  auto* timer = new QTimer(this);
  connect(timer, &QTimer::timeout, this, [this] {
    if (!job_->busy()) judge();
  });
  timer->start(1000);
  connect(trainers, &Trainers::began, this, &RunQueue::remove);
  connect(trainers, &Trainers::ended, this, &RunQueue::judge);
}

void RunQueue::add(const std::vector<QueuedRun>& runs) {
  runs_.insert(runs_.end(), runs.begin(), runs.end());
  judge();
}

void RunQueue::remove_all(const std::set<std::string>& runs) {
  std::erase_if(runs_, [&](const QueuedRun& queued) { return runs.contains(queued.name); });
  for (const std::string& run : runs) reasons_.erase(run);
  judge();
}

void RunQueue::move(const std::string& run, int by) {
  const int place = place_of(run);
  if (place == 0 || place + by < 1 || place + by > size()) return;
  std::swap(runs_[place - 1], runs_[place + by - 1]);
  judge();
}

std::vector<QueuedRun> RunQueue::take_all() {
  job_->cancel();
  reasons_.clear();
  return std::exchange(runs_, {});
}

int RunQueue::place_of(const std::string& run) const {
  const auto found = std::ranges::find(runs_, run, &QueuedRun::name);
  return found == runs_.end() ? 0 : static_cast<int>(found - runs_.begin()) + 1;
}

std::map<std::string, int> RunQueue::places() const {
  std::map<std::string, int> all;
  for (int at = 0; at < size(); ++at) all.emplace(runs_[at].name, at + 1);
  return all;
}

QString RunQueue::reason(const std::string& run) const {
  return reasons_.contains(run) ? translated(reasons_.at(run)) : QString();
}

void RunQueue::judge() {
  if (runs_.empty()) return job_->cancel();
  job_->replace(
      [workbench = workbench_, runs = runs_, own = trainers_->devices()](const Progress&) {
        return judge_queue(
            runs, busy_devices(*workbench, own),
            [&](const std::string& run, const std::string& devices) { return workbench->plan_run(run, devices); });
      },
      [this](const std::vector<QueueVerdict>& verdicts) { obey(verdicts); });
}

void RunQueue::obey(const std::vector<QueueVerdict>& verdicts) {
  for (const QueueVerdict& verdict : verdicts) {
    reasons_[verdict.run] = verdict.wait;
    if (!verdict.devices.empty()) trainers_->start(verdict.run, {.devices = verdict.devices});
  }
}

}  // namespace ty::ui
