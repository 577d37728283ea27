#include "widgets/new_run/data_sender.h"

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/forms/setting_values.h"

namespace ty::ui {

api::Dataset copy_of_dataset(const api::Dataset& dataset, const Services& home, const Services& target,
                             const Call& call) {
  const api::DatasetList there = target.datasets.list({}, call);
  for (const api::Dataset& other : there.datasets()) {
    // The source counts too, since labels and test files are found beside it.
    if (other.fingerprint() == dataset.fingerprint() && other.kind() == dataset.kind() &&
        other.source() == dataset.source() && values_of(other.options()) == values_of(dataset.options()))
      return other;
  }
  // A server would take a path that is not on this computer for one of its own.
  if (dataset.source_state() == api::Dataset::MISSING &&
      home.datasets.show(value_of(dataset.name()), call).source_state() == api::Dataset::MISSING) {
    throw InputError(TY_TEXT("{0} was moved or deleted, so it cannot be sent. Locate it on the Datasets page."),
                     dataset.source());
  }
  api::ImportRequest request;
  request.set_source(dataset.source());
  request.set_kind(dataset.kind());
  add_assignments(request.mutable_assignments(), values_of(dataset.options()));
  if (std::ranges::count(there.datasets(), dataset.name(), &api::Dataset::name) == 0) request.set_name(dataset.name());
  return target.datasets.add(request, call);
}

DataSender::DataSender() : banner_(named("data_problem", new Banner(Banner::Kind::lasting))) {
  setLayout(column(0, {banner_, new BusyBar(job_)}));
  hide();
  connect(job_, &Job::failed, this, [this](const QString& message) { say(Tone::bad, message, true); });
  // An answer or a failure follows at once, and takes this back. So it stays only after Cancel.
  connect(job_, &Job::busy_changed, this, [this](bool busy) {
    if (!busy) say(Tone::accent, tr("The machine that you ticked does not have this dataset yet."), true);
  });
  connect(job_, &Job::busy_changed, this, &DataSender::changed, Qt::QueuedConnection);
}

void DataSender::reset() {
  job_->cancel();
  placed_.reset();
  target_ = nullptr;
  say(Tone::quiet, {}, false);
}

void DataSender::place(const api::Dataset& dataset, const Session& home, const Session& target) {
  reset();
  dataset_ = dataset;
  home_ = &home;
  target_ = &target;
  if (&home == &target) return take(dataset);
  // A server's own source is written HOST:PATH. Any other was sent from this computer, and can be sent again.
  if (dataset.source().starts_with('/')) return send();
  say(Tone::accent, tr("Only %1 has the source of this dataset. Tick its devices.").arg(home.machine), false);
}

QString DataSender::reason() const {
  if (target_ == nullptr) return tr("Planning…");
  return job_->busy() ? tr("Waiting for the data") : tr("The data is on another machine");
}

void DataSender::send() {
  banner_->dismiss();
  show();
  job_->add([dataset = dataset_, home = home_->services,
             target = target_->services](const Call& call) { return copy_of_dataset(dataset, *home, *target, call); },
            [this](const api::Dataset& copy) { take(copy); });
}

void DataSender::take(const api::Dataset& copy) {
  placed_ = link_to(copy);
  const QString warning = tr("The source has changed since it was imported. The run trains on it as it is now.");
  say(Tone::warning, copy.fingerprint() == dataset_.fingerprint() ? QString() : warning, false);
}

void DataSender::say(Tone tone, const QString& message, bool offers_to_send) {
  banner_->show_message(tone, message, offers_to_send ? Remedy{tr("Send it"), [this] { send(); }} : Remedy());
  setHidden(message.isEmpty());
}

}  // namespace ty::ui
