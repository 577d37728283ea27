#include "widgets/session/trainers.h"

#include "engine/run/workbench.h"
#include "widgets/common/job.h"
#include "widgets/common/text.h"

namespace ty::ui {

Trainers::Trainers(std::shared_ptr<Workbench> workbench, QObject* parent)
    : QObject(parent), workbench_(std::move(workbench)), job_(new Job(this)) {}

Trainers::~Trainers() { interrupt_all(); }

void Trainers::start(const std::string& run, const std::vector<std::string>& changes,
                     const std::optional<std::string>& devices) {
  if (has(run)) return;
  const TrainOptions options{.interrupt = interrupts_[run].get_token(), .changes = changes, .devices = devices};
  job_->add(
      [workbench = workbench_, run, options](const Progress&) {
        try {
          workbench->train(run, options);
          return QString();
        } catch (const Cancelled&) {
          return QString();
        } catch (const std::exception& failure) {
          return describe(failure);
        }
      },
      [this, run](const QString& problem) {
        interrupts_.erase(run);
        emit ended(run, problem);
      });
}

void Trainers::interrupt_all() {
  for (auto& [run, interrupt] : interrupts_) interrupt.request_stop();
}

}  // namespace ty::ui
