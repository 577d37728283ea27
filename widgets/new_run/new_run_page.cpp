#include "widgets/new_run/new_run_page.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QStackedLayout>
#include <QTimer>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/common/polling.h"
#include "widgets/devices/device_picker.h"
#include "widgets/net/net_editor.h"
#include "widgets/new_run/dataset_ticks.h"
#include "widgets/new_run/model_picker.h"
#include "widgets/new_run/plan_bar.h"
#include "widgets/new_run/sweep_card.h"

namespace ty::ui {

NewRunPage::NewRunPage(const Session& session)
    : Page(tr("New run")),
      session_(session),
      load_job_(new Job(this)),
      plan_job_(new Job(this)),
      start_job_(new Job(this)),
      sweep_job_(new Job(this)),
      problem_(new Banner(Banner::Kind::lasting)),
      models_(new ModelPicker(session.models)),
      form_(new SettingsForm),
      dataset_(make_combo("dataset")),
      more_datasets_(new DatasetTicks),
      devices_(new DevicePicker(session.devices)),
      capped_(make_tick("capped", {})),
      name_(new QLineEdit),
      seed_(new QLineEdit),
      needs_(make_paragraph({}, Tone::quiet, TextSize::small)),
      plan_bar_(new PlanBar),
      pages_(new QStackedLayout),
      net_editor_(new NetEditor),
      typing_(new QTimer(this)),
      sweeps_(make_tick("sweep", tr("Sweep over settings"))),
      sweep_(new SweepCard) {
  start_ = make_button("start", tr("Start"), ButtonLook::accent, [this] { start(Start::now); });
  queue_ = make_button("queue", tr("Queue"), ButtonLook::plain, [this] { start(Start::when_free); });
  queue_->setToolTip(tr("Starts when the ticked devices are free, and the run fits them."));
  queue_->hide();
  offers_ = make_box(row(8));
  offers_->hide();
  add_action(plan_bar_);
  add_action(queue_);
  add_action(start_);
  problem_->setObjectName("plan_problem");
  problem_->show_failures_of(plan_job_);
  banner()->show_failures_of(load_job_);
  banner()->show_failures_of(start_job_);
  banner()->show_failures_of(sweep_job_);

  QBoxLayout* fields = column(16, {models_, sweep_, form_, {}});
  sweep_->hide();
  fields->setContentsMargins(0, 0, 16, 0);
  scroller_ = make_scroller(fields);
  scroller_->setMaximumWidth(640 + 24);
  body()->addWidget(problem_);
  body()->addWidget(offers_);
  body()->addWidget(new BusyBar(sweep_job_));
  body()->addLayout(pages_, 1);
  pages_->addWidget(make_box(row(16, {{scroller_, 1000}, make_side(), {}})));
  pages_->addWidget(net_editor_);

  connect_net_editor();
  connect(more_datasets_, &DatasetTicks::changed, this, &NewRunPage::show_run_count);
  connect(sweep_, &SweepCard::edited, this, &NewRunPage::plan_again);
  connect(sweeps_, &QCheckBox::toggled, this, [this](bool sweeping) {
    sweep_->setVisible(sweeping);
    more_datasets_->setDisabled(sweeping);
    if (sweeping) scroller_->ensureVisible(0, 0);
    plan_again();
  });
  connect(form_, &SettingsForm::edited, this, &NewRunPage::plan_again);
  connect(devices_, &DevicePicker::changed, this, &NewRunPage::plan_again);
  connect(capped_, &QCheckBox::clicked, this, &NewRunPage::plan_again);
  connect(seed_, &QLineEdit::textEdited, this, &NewRunPage::plan_again);
  connect(models_, &ModelPicker::preset_chosen, this, [this](SettingsForm::Values values) {
    values.merge(kept_values());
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
    if (!plan_job_->busy() && !start_job_->busy() && !sweep_job_->busy() && !typing_->isActive()) make_plan();
  });
}

QWidget* NewRunPage::make_side() {
  name_->setObjectName("name");
  name_->setPlaceholderText(tr("Automatic"));
  seed_->setObjectName("seed");
  seed_->setPlaceholderText(QString::number(RunSpec().seed));
  seed_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,18}"), seed_));
  elsewhere_ =
      make_button("other_machines", tr("Other machines…"), ButtonLook::flat, [this] { start(Start::elsewhere); });
  net_box_ = make_net_summary();
  net_box_->hide();
  QFrame* card =
      make_card(column(16, {column(4, {labelled(tr("Dataset"), dataset_), more_datasets_}),
                            column(4, {labelled(tr("Devices"), devices_), capped_, row(0, {elsewhere_, {}})}),
                            row(8, {{labelled(tr("Run name"), name_), 2}, {labelled(tr("Seed"), seed_), 1}}), sweeps_,
                            make_hairline(), net_box_, needs_}));
  QWidget* side = make_scroller(column(0, {card, {}}));
  side->setFixedWidth(332);
  return side;
}

void NewRunPage::open(const QString& dataset) {
  blank_spec_.reset();
  to_fill_.reset();
  exports_ = {};
  offer_cap(0);
  forget_plan();
  close_code();
  banner()->dismiss();
  scroller_->ensureVisible(0, 0);
  load_job_->replace([workbench = session_.workbench](const Progress&) { return workbench->catalog().list(); },
                     [this, wanted = dataset.isEmpty() ? dataset_->currentText() : dataset](
                         std::vector<DatasetRecord> datasets) { show_datasets(std::move(datasets), wanted); });
}

void NewRunPage::open_filled(const ForeignRun& run) {
  open(to_qt(run.spec.dataset.name));
  sweeps_->setChecked(false);
  to_fill_ = run.spec;
  exports_ = {run.spec.model, run.exports};
  more_datasets_->offer(offered_datasets_);
  devices_->select(run.spec.devices);
  offer_cap(run.spec.gpu_memory_bytes);
  seed_->setText(run.spec.seed == RunSpec().seed ? QString() : QString::number(run.spec.seed));
  banner()->show_message(Tone::accent, translated(run.notices));
}

void NewRunPage::offer_cap(int64_t bytes) {
  cap_bytes_ = bytes;
  capped_->setText(tr("At most %1 of each GPU").arg(bytes_text(bytes)));
  capped_->setChecked(bytes > 0);
  capped_->setVisible(bytes > 0);
}

void NewRunPage::show_datasets(std::vector<DatasetRecord> datasets, const QString& wanted) {
  free_elsewhere(std::exchange(datasets_, std::move(datasets)));
  dataset_->clear();
  if (datasets_.empty()) {
    emit found_no_dataset();
    return;
  }
  QStringList names;
  for (const DatasetRecord& dataset : datasets_) names << to_qt(dataset.name);
  dataset_->addItems(names);
  dataset_->setCurrentIndex(std::max(0, dataset_->findText(wanted)));
  load_form();
}

void NewRunPage::load_form() {
  if (datasets_.empty()) return;
  const DatasetRecord& dataset = datasets_[dataset_->currentIndex()];
  blank_spec_.reset();
  forget_plan();
  offer_more_datasets(dataset);
  models_->offer_for(dataset.profile.kind);
  if (to_fill_) models_->choose(to_fill_->model);
  if (models_->model() == nullptr)
    return problem_->show_message(Tone::bad, tr("No model here trains on this kind of dataset."));
  set_status(tr("%1 on %2").arg(translated(models_->model()->label), to_qt(dataset.name)));
  QStringList columns;
  for (const ColumnProfile& one : dataset.profile.columns) columns << to_qt(one.name);
  load_job_->replace([workbench = session_.workbench, model = models_->model()->name,
                      dataset](const Progress&) { return workbench->new_spec(model, dataset); },
                     [this, columns](const RunSpec& blank) {
                       const SettingsForm::Values typed = values_for(blank);
                       blank_spec_ = blank;
                       form_->show_settings(blank.settings);
                       form_->offer_columns(columns);
                       form_->set_values(typed);
                       sweep_->offer(blank.settings.fields());
                       net_box_->setHidden(net_key().empty());
                       net_summary_->clear();
                       net_editor_->show_layers({});
                       show_preset();
                       make_plan();
                     });
}

SettingsForm::Values NewRunPage::values_for(const RunSpec& blank) {
  const bool other_data = std::exchange(form_fingerprint_, blank.dataset.fingerprint) != blank.dataset.fingerprint;
  const bool other_model = std::exchange(form_model_, blank.model) != blank.model;
  const std::string& kind = datasets_[dataset_->currentIndex()].profile.kind;
  const bool other_kind = std::exchange(form_kind_, kind) != kind;
  if (const std::optional<RunSpec> given = std::exchange(to_fill_, std::nullopt)) {
    filled_values_.clear();
    for (const Field& field : given->settings.fields()) {
      if (given->settings.is_set(field.key)) filled_values_[field.key] = given->settings.get(field.key).value_or("");
    }
    return filled_values_;
  }
  // A file's schedule suits only its own net.
  if (other_kind || (other_model && !filled_values_.empty())) {
    filled_values_.clear();
    return {};
  }
  SettingsForm::Values values = form_->values();
  // One dataset's labels could well match another's node numbers, and give scores that mean nothing.
  for (const Field& field : blank.settings.fields()) {
    if ((other_data && field.type == FieldType::path) || (other_model && field.code)) values.erase(field.key);
  }
  return values;
}

}  // namespace ty::ui
