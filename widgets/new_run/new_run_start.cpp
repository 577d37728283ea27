// From the new-run page's form to a run, or to a queue of them.

#include <QLineEdit>

#include "widgets/common/banner.h"
#include "widgets/common/job.h"
#include "widgets/new_run/dataset_ticks.h"
#include "widgets/new_run/new_run_page.h"
#include "widgets/session/trainers.h"

namespace ty::ui {
namespace {

struct Batch {
  std::vector<std::string> runs;
  QStringList refusals;
};

Batch create_batch(Workbench& workbench, RunSpec spec, const QStringList& datasets, const QString& name) {
  Batch batch;
  for (const QString& dataset : datasets) {
    try {
      spec.dataset = workbench.new_spec(spec.model, workbench.catalog().get(dataset.toStdString())).dataset;
      batch.runs.push_back(workbench.create_run(spec, name.isEmpty() ? "" : (name + '-' + dataset).toStdString()).name);
    } catch (const Error& refusal) {
      batch.refusals << NewRunPage::tr("No run on “%1”: %2").arg(dataset, describe(refusal));
    }
  }
  constexpr int kMostShown = 3;
  if (const int more = static_cast<int>(batch.refusals.size()) - kMostShown; more > 0) {
    batch.refusals = batch.refusals.first(kMostShown) << NewRunPage::tr("%n more got no run either.", nullptr, more);
  }
  return batch;
}

}  // namespace

void NewRunPage::offer_more_datasets(const DatasetRecord& first) {
  QStringList others;
  for (const DatasetRecord& other : datasets_) {
    if (other.profile.kind == first.profile.kind && other.name != first.name) others << to_qt(other.name);
  }
  if (std::exchange(offered_datasets_, others) != others) more_datasets_->offer(others);
}

void NewRunPage::start() {
  const RunSpec wanted = *spec();
  const QString name = name_->text().trimmed();
  forget_plan();
  banner()->dismiss();
  if (QStringList datasets = more_datasets_->ticked(); !datasets.isEmpty()) {
    datasets.prepend(to_qt(wanted.dataset.name));
    return start_job_->add([workbench = session_.workbench, wanted, datasets,
                            name](const Progress&) { return create_batch(*workbench, wanted, datasets, name); },
                           [this](const Batch& batch) {
                             name_->clear();
                             more_datasets_->offer(offered_datasets_);
                             session_.trainers->enqueue(batch.runs);
                             emit queued(batch.refusals.join('\n'));
                           });
  }
  start_job_->add([workbench = session_.workbench, wanted,
                   name](const Progress&) { return workbench->create_run(wanted, name.toStdString()).name; },
                  [this](const std::string& run) {
                    name_->clear();
                    session_.trainers->start(run);
                    emit started(to_qt(run));
                  });
}

}  // namespace ty::ui
