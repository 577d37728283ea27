#include "widgets/session/trainers.h"

#include <QCoreApplication>
#include <QPointer>

#include "engine/run/fresh_process.h"
#include "widgets/common/job.h"
#include "widgets/common/text.h"
#include "widgets/session/run_queue.h"

namespace ty::ui {

Trainers::Trainers(std::shared_ptr<Workbench> workbench, QObject* parent)
    : QObject(parent), workbench_(std::move(workbench)), job_(new Job(this)), queue_(new RunQueue(workbench_, this)) {}

Trainers::~Trainers() { interrupt_all(); }

void Trainers::start(const std::string& run, TrainOptions options) {
  if (has(run)) return;
  active_[run].devices = options.devices.value_or("");
  emit began(run);
  options.interrupt = active_[run].interrupt.get_token();
  options.listener = [self = QPointer(this), run](const RunRecord& record) {
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [self, run, record] {
          if (self) self->hear(run, record);
        },
        Qt::QueuedConnection);
  };
  job_->add(
      [workbench = workbench_, run, options, files = exports_[run]](const Progress&) -> std::pair<QString, bool> {
        try {
          if (train_through_faults(*workbench, run, options).record.status == RunStatus::finished)
            workbench->export_all(run, files);
          return {};
        } catch (const Cancelled&) {
          return {};
        } catch (const std::exception& failure) {
          return {describe(failure), dynamic_cast<const DataChanged*>(&failure) != nullptr};
        }
      },
      [this, run](const std::pair<QString, bool>& outcome) {
        const RunRecord record = active_[run].record;
        if (record.status == RunStatus::finished) exports_.erase(run);
        active_.erase(run);
        emit ended(run, outcome.first, outcome.second);
        if (record.status == RunStatus::finished && outcome.first.isEmpty()) emit finished(record);
      });
}

void Trainers::hear(const std::string& run, const RunRecord& record) {
  if (!has(run)) return;
  const RunRecord before = std::exchange(active_[run].record, record);
  const bool began = (record.cannot_save && !before.cannot_save) || (record.waits_to_save && !before.waits_to_save);
  if (began && record.status != RunStatus::failed) emit cannot_save(record);
}

std::map<std::string, std::string> Trainers::devices() const {
  std::map<std::string, std::string> all;
  for (const auto& [run, active] : active_) all[run] = active.devices;
  return all;
}

std::string Trainers::waiting_to_save() const {
  for (const auto& [run, active] : active_) {
    if (active.record.waits_to_save) return run;
  }
  return {};
}

void Trainers::stop(const std::string& run) {
  if (!has(run)) return;
  job_->add(
      [workbench = workbench_, run, interrupt = active_[run].interrupt](const Progress&) {
        try {
          workbench->run_folder(run).send(RunCommand::stop);
        } catch (const Error&) {
          // It has not begun, or has just ended.
          interrupt.request_stop();
        }
      },
      [] {});
}

std::vector<std::vector<std::string>> Trainers::stop_all() {
  std::vector<std::vector<std::string>> lines;
  // A queued run follows a run on its first device.
  std::map<std::string, size_t> line_on;
  for (auto& [run, active] : active_) {
    if (active.record.status != RunStatus::paused) {
      for (const std::string& device : active.record.devices) line_on[device] = lines.size();
      lines.push_back({run});
    }
    stop(run);
  }
  for (const QueuedRun& queued : queue_->take_all()) {
    const auto [line, is_new] = line_on.emplace(queued.devices.front(), lines.size());
    if (is_new) lines.emplace_back();
    lines[line->second].push_back(queued.name);
  }
  return lines;
}

void Trainers::interrupt_all() {
  queue_->take_all();
  for (auto& [run, active] : active_) active.interrupt.request_stop();
}

}  // namespace ty::ui
