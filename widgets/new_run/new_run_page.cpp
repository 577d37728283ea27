#include "widgets/new_run/new_run_page.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/common/polling.h"
#include "widgets/devices/device_picker.h"
#include "widgets/new_run/model_picker.h"
#include "widgets/new_run/plan_bar.h"
#include "widgets/session/trainers.h"

namespace ty::ui {

NewRunPage::NewRunPage(const Session& session)
    : Page(tr("New run")),
      session_(session),
      load_job_(new Job(this)),
      plan_job_(new Job(this)),
      start_job_(new Job(this)),
      problem_(new Banner(Banner::Kind::lasting)),
      models_(new ModelPicker(session.models)),
      form_(new SettingsForm),
      dataset_(make_combo("dataset")),
      devices_(new DevicePicker(session.devices)),
      name_(new QLineEdit),
      seed_(new QLineEdit),
      needs_(make_paragraph({}, Tone::quiet, TextSize::small)),
      plan_bar_(new PlanBar) {
  start_ = make_button("start", tr("Start"), ButtonLook::accent, [this] { start(); });
  add_action(plan_bar_);
  add_action(start_);
  problem_->setObjectName("plan_problem");
  problem_->show_failures_of(plan_job_);
  banner()->show_failures_of(load_job_);
  banner()->show_failures_of(start_job_);

  QBoxLayout* fields = column(16, {models_, form_, {}});
  fields->setContentsMargins(0, 0, 16, 0);
  scroller_ = make_scroller(fields);
  scroller_->setMaximumWidth(640 + 24);
  body()->addWidget(problem_);
  body()->addLayout(row(16, {{scroller_, 1000}, make_side(), {}}), 1);

  const auto plan_again = [this] {
    models_->show_values(form_->values());
    forget_plan();
    make_plan();
  };
  connect(form_, &SettingsForm::edited, this, plan_again);
  connect(devices_, &DevicePicker::changed, this, plan_again);
  connect(seed_, &QLineEdit::textEdited, this, plan_again);
  connect(models_, &ModelPicker::preset_chosen, this, [this, plan_again](const SettingsForm::Values& values) {
    form_->set_values(values);
    plan_again();
  });
  connect(models_, &ModelPicker::model_changed, this, &NewRunPage::load_form);
  connect(dataset_, &QComboBox::activated, this, &NewRunPage::load_form);
  connect(plan_job_, &Job::failed, this, [this] {
    forget_plan();
    plan_bar_->show_reason(tr("No plan with these settings"));
  });
  // Free memory changes while the form is open.
  poll_while_shown(this, 2000, [this] {
    if (!plan_job_->busy() && !start_job_->busy()) make_plan();
  });
}

QWidget* NewRunPage::make_side() {
  name_->setObjectName("name");
  name_->setPlaceholderText(tr("Automatic"));
  seed_->setObjectName("seed");
  seed_->setPlaceholderText(QString::number(RunSpec().seed));
  seed_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,18}"), seed_));
  QFrame* card = make_card(column(
      16, {labelled(tr("Dataset"), dataset_), labelled(tr("Device"), devices_),
           row(8, {{labelled(tr("Run name"), name_), 2}, {labelled(tr("Seed"), seed_), 1}}), make_hairline(), needs_}));
  QWidget* side = make_scroller(column(0, {card, {}}));
  side->setFixedWidth(332);
  return side;
}

void NewRunPage::open(const QString& dataset) {
  blank_spec_.reset();
  forget_plan();
  banner()->dismiss();
  scroller_->ensureVisible(0, 0);
  load_job_->replace([workbench = session_.workbench](const Progress&) { return workbench->catalog().list(); },
                     [this, wanted = dataset.isEmpty() ? dataset_->currentText() : dataset](
                         const std::vector<DatasetRecord>& datasets) { show_datasets(datasets, wanted); });
}

void NewRunPage::show_datasets(const std::vector<DatasetRecord>& datasets, const QString& wanted) {
  datasets_ = datasets;
  dataset_->clear();
  if (datasets.empty()) {
    emit found_no_dataset();
    return;
  }
  for (const DatasetRecord& dataset : datasets) dataset_->addItem(to_qt(dataset.name));
  dataset_->setCurrentIndex(std::max(0, dataset_->findText(wanted)));
  load_form();
}

void NewRunPage::load_form() {
  if (datasets_.empty()) return;
  const DatasetRecord& dataset = datasets_[dataset_->currentIndex()];
  blank_spec_.reset();
  forget_plan();
  models_->offer_for(dataset.profile.kind);
  if (models_->model() == nullptr)
    return problem_->show_message(Tone::bad, tr("No model here trains on this kind of dataset."));
  set_status(tr("%1 on %2").arg(translated(models_->model()->label), to_qt(dataset.name)));
  load_job_->replace([workbench = session_.workbench, model = models_->model()->name,
                      dataset](const Progress&) { return workbench->new_spec(model, dataset); },
                     [this](const RunSpec& blank) {
                       const SettingsForm::Values typed = values_for(blank);
                       blank_spec_ = blank;
                       form_->show_settings(blank.settings);
                       form_->set_values(typed);
                       models_->show_values(form_->values());
                       make_plan();
                     });
}

SettingsForm::Values NewRunPage::values_for(const RunSpec& blank) {
  SettingsForm::Values values = form_->values();
  if (std::exchange(form_fingerprint_, blank.dataset.fingerprint) == blank.dataset.fingerprint) return values;
  // One dataset's labels could well match another's node numbers, and give scores that mean nothing.
  for (const Field& field : blank.settings.fields()) {
    if (field.type == FieldType::path) values.erase(field.key);
  }
  return values;
}

std::optional<RunSpec> NewRunPage::spec() const {
  if (!blank_spec_ || !form_->settings() || devices_->selection().empty()) return {};
  RunSpec spec = *blank_spec_;
  spec.settings = *form_->settings();
  spec.devices = devices_->selection();
  if (!seed_->text().isEmpty()) spec.seed = seed_->text().toULongLong();
  return spec;
}

void NewRunPage::forget_plan() {
  plan_job_->cancel();
  plan_.reset();
  start_->setEnabled(false);
}

void NewRunPage::make_plan() {
  const std::optional<RunSpec> wanted = spec();
  if (!wanted) {
    problem_->dismiss();
    needs_->clear();
    plan_bar_->show_reason(blank_spec_ && !form_->settings() ? tr("Correct the marked settings") : tr("Planning…"));
    return;
  }
  plan_job_->replace([workbench = session_.workbench, wanted](const Progress&) { return workbench->plan(*wanted); },
                     [this](const Plan& plan) { show_plan(plan); });
}

void NewRunPage::show_plan(const Plan& plan) {
  plan_ = plan;
  plan_bar_->show_plan(plan);
  form_->show_resolved(plan.spec.settings);
  problem_->show_message(Tone::bad, translated(plan.problem));
  needs_->setText(tr("The run takes %1 steps, with up to %2 of main memory and %3 of disk.")
                      .arg(integer_text(plan.total_steps), bytes_text(plan.host_bytes), bytes_text(plan.disk_bytes)));
  start_->setEnabled(plan.fits && !start_job_->busy());
}

void NewRunPage::start() {
  const RunSpec wanted = *spec();
  forget_plan();
  banner()->dismiss();
  start_job_->add([workbench = session_.workbench, wanted, name = name_->text().trimmed().toStdString()](
                      const Progress&) { return workbench->create_run(wanted, name).name; },
                  [this](const std::string& run) {
                    name_->clear();
                    session_.trainers->start(run);
                    emit started(to_qt(run));
                  });
}

}  // namespace ty::ui
