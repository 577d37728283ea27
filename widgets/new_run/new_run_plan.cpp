// From the new-run page's form to a plan.

#include <QCheckBox>
#include <QLineEdit>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/devices/device_picker.h"
#include "widgets/net/net_editor.h"
#include "widgets/new_run/model_picker.h"
#include "widgets/new_run/new_run_page.h"
#include "widgets/new_run/plan_bar.h"
#include "widgets/new_run/sweep_card.h"
#include "widgets/session/trainers.h"

namespace ty::ui {

std::optional<RunSpec> NewRunPage::spec() const {
  if (!blank_spec_ || !form_->settings() || devices_->selection().empty()) return {};
  RunSpec spec = *blank_spec_;
  spec.settings = *form_->settings();
  spec.devices = devices_->selection();
  if (capped_->isChecked()) spec.gpu_memory_bytes = cap_bytes_;
  if (!seed_->text().isEmpty()) spec.seed = seed_->text().toULongLong();
  return spec;
}

void NewRunPage::forget_plan() {
  plan_job_->cancel();
  plan_.reset();
  for (QPushButton* button : {start_, queue_, elsewhere_}) button->setEnabled(false);
  show_offers({});
}

void NewRunPage::show_preset() {
  SettingsForm::Values values = form_->values();
  for (const auto& entry : kept_values()) values.erase(entry.first);
  models_->show_values(values);
}

void NewRunPage::plan_again() {
  show_preset();
  forget_plan();
  make_plan();
}

void NewRunPage::make_plan() {
  const std::optional<RunSpec> wanted = spec();
  if (!wanted) {
    problem_->dismiss();
    needs_->clear();
    plan_bar_->show_reason(blank_spec_ && !form_->settings() ? tr("Correct the marked settings") : tr("Planning…"));
    return;
  }
  plan_job_->replace(
      [workbench = session_.workbench, wanted,
       sweep = sweeps_->isChecked() ? std::optional(sweep_->request()) : std::nullopt](const Progress&) {
        Outlook outlook;
        try {
          outlook = {workbench->plan(*wanted), workbench->outline(*wanted)};
        } catch (const InputError& problem) {
          outlook.problem = problem;
        }
        try {
          if (sweep) outlook.sweep_runs = static_cast<int>(sweep_points(*wanted, *sweep).values.size());
        } catch (const InputError& problem) {
          outlook.sweep_problem = describe(problem);
        }
        return outlook;
      },
      [this](const Outlook& outlook) { show_outlook(outlook); });
}

void NewRunPage::show_outlook(const Outlook& outlook) {
  sweep_runs_ = outlook.sweep_runs;
  sweep_->show_outcome(sweep_runs_, outlook.sweep_problem);
  show_run_count();
  if (outlook.plan) {
    show_plan(*outlook.plan);
    if (std::exchange(code_awaited_, false)) show_code(outlook.plan->spec.settings);
    net_editor_->show_layers(outlook.layers);
    net_summary_->setText(layers_summary(outlook.layers));
    return;
  }
  forget_plan();
  plan_bar_->show_reason(tr("No plan with these settings"));
  net_summary_->clear();
  net_editor_->show_problem(*outlook.problem);
  problem_->show_message(Tone::bad, code_key_.empty() ? describe(*outlook.problem) : QString());
}

void NewRunPage::show_plan(const Plan& plan) {
  plan_ = plan;
  plan_bar_->show_plan(plan);
  form_->show_resolved(plan.spec.settings);
  problem_->show_message(plan.fits_when_free ? Tone::warning : Tone::bad, translated(plan.problem));
  show_offers(plan.offers);
  const QString arrangement = plan.arrangement.empty() ? QString() : translated(plan.arrangement) + ' ';
  needs_->setText(arrangement +
                  tr("The run takes %1 steps, with up to %2 of main memory and %3 of disk.")
                      .arg(integer_text(plan.total_steps), bytes_text(plan.host_bytes), bytes_text(plan.disk_bytes)));
  if (sweeps_->isChecked()) {
    // Its runs are planned one by one, and wait their turn.
    start_->setEnabled(sweep_runs_ > 0 && !sweep_job_->busy());
    return queue_->hide();
  }
  start_->setEnabled(plan.fits && !start_job_->busy());
  queue_->setVisible(plan.fits ? session_.trainers->count() > 0 : plan.fits_when_free);
  for (QPushButton* button : {queue_, elsewhere_}) button->setEnabled(!start_job_->busy());
}

void NewRunPage::show_offers(const std::vector<Offer>& offers) {
  std::vector<Offer> possible = offers;
  std::erase_if(possible, [this](const Offer& offer) { return offer.devices > devices_->gpu_count(); });
  QStringList labels;
  for (const Offer& offer : possible) labels << translated(offer.label);
  // The plan is made again every few seconds, which must not take a button from under the pointer.
  if (std::exchange(offered_, labels) == labels) return;
  auto* line = static_cast<QBoxLayout*>(offers_->layout());
  clear_layout(line);
  for (const Offer& offer : possible) {
    const std::string name = "offer_" + (offer.devices > 0 ? "gpus" : split_at(offer.assignments.front(), '=').front());
    line->addWidget(make_button(name.c_str(), translated(offer.label), ButtonLook::plain, [this, offer] {
      if (offer.devices > 0) return devices_->tick_gpus(offer.devices);
      for (const std::string& assignment : offer.assignments) {
        const size_t sign = assignment.find('=');
        form_->set_value(assignment.substr(0, sign), assignment.substr(sign + 1));
      }
      plan_again();
    }));
  }
  line->addStretch();
  offers_->setHidden(possible.empty());
}

}  // namespace ty::ui
