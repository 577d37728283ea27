#include "widgets/new_run/new_run_page.h"

#include <QScrollArea>
#include <QStackedLayout>
#include <QTimer>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/polling.h"
#include "widgets/devices/device_picker.h"
#include "widgets/forms/form_words.h"
#include "widgets/forms/settings_form.h"
#include "widgets/net/net_editor.h"
#include "widgets/new_run/base_picker.h"
#include "widgets/new_run/data_card.h"
#include "widgets/new_run/data_sender.h"
#include "widgets/new_run/model_picker.h"
#include "widgets/new_run/more_options.h"
#include "widgets/new_run/options_card.h"
#include "widgets/new_run/plan_bar.h"
#include "widgets/new_run/problem_banner.h"
#include "widgets/new_run/sweep_card.h"
#include "widgets/servers/link_banner.h"
#include "widgets/session/run_scheduler.h"

namespace ty::ui {

/// What the services say of the form before anything is started.
struct NewRunPage::Preview {
  api::Plan plan;
  api::LayerList layers;
  std::optional<api::Failure> problem;
  /// There is no plan while the pretrained model has yet to be downloaded.
  std::optional<api::Pretrained> absent_base;
  int sweep_runs = 0;
  Text sweep_problem;
  api::SweepRequest advice;
};

NewRunPage::NewRunPage(const Session& session)
    : Page(tr("New run")),
      machines_(session.machines),
      lists_(new Listings<api::DatasetList>(machines_, this, [this] { take_lists(); })),
      form_(*session.models),
      link_(new LinkBanner),
      sender_(new DataSender),
      problem_(new ProblemBanner),
      models_(new ModelPicker),
      bases_(new BasePicker),
      data_(new DataCard),
      sweep_(new SweepCard),
      fields_(new SettingsForm),
      options_(new OptionsCard(session)),
      plan_bar_(new PlanBar),
      offers_(make_box(row(8))),
      pages_(new QStackedLayout),
      net_editor_(new NetEditor),
      typing_(new QTimer(this)) {
  start_ = make_button("start", tr("Start"), ButtonLook::accent, [this] { start(api::CreateRequest::NOW); });
  queue_ = make_button("queue", tr("Queue"), ButtonLook::plain, [this] { start(api::CreateRequest::WHEN_FREE); });
  queue_->setToolTip(tr("Starts when the ticked devices are free, and the run fits them."));
  for (QWidget* part : std::initializer_list<QWidget*>{queue_, offers_, sweep_}) part->hide();
  for (QWidget* action : std::initializer_list<QWidget*>{plan_bar_, queue_, start_}) add_action(action);
  for (const Job* job : {load_job_, download_job_}) banner()->show_failures_of(job);
  for (const Job* job : {start_job_, slow_start_job_}) {
    connect(job, &Job::failed, this, [this](const QString&, const api::Failure& failure) {
      banner()->show_failure(in_form_words(failure, form_.model()->settings()));
      plan_again();
    });
  }

  QBoxLayout* fields = with_margins({0, 0, 16, 0}, column(16, {models_, bases_, sweep_, data_, fields_, {}}));
  scroller_ = make_scroller(fields);
  scroller_->setMaximumWidth(640 + 24);
  problem_->attach(fields_, scroller_);
  QWidget* side = make_scroller(column(0, {options_, {}}));
  side->setFixedWidth(332);
  body()->addWidget(reading_ = new Banner(Banner::Kind::lasting));
  for (QWidget* news : std::initializer_list<QWidget*>{link_, sender_, problem_}) body()->addWidget(news);
  body()->addWidget(offers_);
  for (Job* job : {slow_start_job_, check_job_, download_job_}) body()->addWidget(new BusyBar(job));
  body()->addLayout(pages_, 1);
  pages_->addWidget(make_box(row(16, {{scroller_, 1000}, side, {}})));
  pages_->addWidget(net_editor_);

  connect_form();
  connect_net_editor();
  connect(plan_job_, &Job::failed, this, [this](const QString&, const api::Failure& failure) {
    forget_plan();
    if (!options_->machine().is_reachable()) return plan_bar_->show_reason(tr("Waiting for the link"));
    problem_->show_failure(failure);
    plan_bar_->show_reason(tr("No plan with these settings"));
  });
  // A server may have to be sent a pretrained model or a file of labels first.
  connect(plan_job_, &Job::progressed, this, [this](const QString& stage, double fraction) {
    if (!plan_ && options_->machine().server != nullptr) plan_bar_->show_reason(stage, fraction);
  });
  connect(machines_, &Machines::changed, this, [this] {
    if (isVisible() && options_->machine().server != nullptr) plan_again();
  });
  // Free memory changes while the form is open.
  poll_while_shown(this, 2000, [this] {
    if (!load_job_->busy() && !plan_job_->busy() && !start_job_->busy() && !slow_start_job_->busy() &&
        !typing_->isActive())
      make_plan();
  });
}

void NewRunPage::connect_form() {
  connect(sweep_, &SweepCard::edited, this, &NewRunPage::plan_again);
  connect(bases_, &BasePicker::edited, this, [this] {
    download_job_->cancel();
    banner()->dismiss();
    plan_again();
  });
  connect(download_job_, &Job::busy_changed, this, &NewRunPage::make_plan, Qt::QueuedConnection);
  connect(fields_, &SettingsForm::edited, this, &NewRunPage::plan_again);
  connect(options_, &OptionsCard::edited, this, &NewRunPage::plan_again);
  connect(options_, &OptionsCard::batch_changed, this, &NewRunPage::show_run_count);
  connect(options_, &OptionsCard::other_machines_requested, this, [this] { start(api::CreateRequest::ELSEWHERE); });
  connect(options_, &OptionsCard::sweep_toggled, this, [this](bool sweeping) {
    sweep_->setVisible(sweeping);
    if (sweeping) scroller_->ensureVisible(0, 0);
    plan_again();
  });
  connect(options_, &OptionsCard::dataset_chosen, this, &NewRunPage::take_dataset);
  connect(options_, &OptionsCard::machine_changed, this, &NewRunPage::place_dataset);
  connect(sender_, &DataSender::changed, this, &NewRunPage::plan_again);
  connect(problem_, &ProblemBanner::answered, this, &NewRunPage::plan_again);
  connect(data_, &DataCard::edited, this, [this](const SettingValues& values) {
    for (const auto& [key, value] : values) fields_->set_value(key, value);
    plan_again();
  });
  connect(models_, &ModelPicker::goal_chosen, this, [this](const QString& name) {
    form_.choose_goal(name.toStdString());
    show_form();
  });
  connect(models_, &ModelPicker::model_chosen, this, [this](const std::string& name) {
    form_.choose_model(name);
    show_form();
  });
  connect(models_, &ModelPicker::preset_chosen, this, [this](int place) {
    form_.choose_preset(place);
    fields_->set_values(form_.values());
    plan_again();
  });
}

void NewRunPage::open(const QString& dataset, const QString& goal) {
  form_.open();
  wanted_goal_ = goal.toStdString();
  scroller_->setEnabled(false);
  options_->more()->reset(0);
  queue_->hide();
  forget_plan();
  close_net();
  banner()->dismiss();
  scroller_->ensureVisible(0, 0);
  load_job_->cancel();
  sender_->reset();
  wanted_dataset_ = dataset.isEmpty() ? options_->dataset_key() : dataset;
  link_->follow(machines_->of(*wanted_dataset_));
  lists_->reload();
}

void NewRunPage::take_lists() {
  if (!wanted_dataset_) {
    options_->update_datasets(lists_->all());
  } else if (!lists_->is_reading(machines_->of(*wanted_dataset_))) {
    options_->show_datasets(lists_->all(), *wanted_dataset_);
  } else {
    return;
  }
  if (options_->dataset() != nullptr) return wanted_dataset_.reset();
  scroller_->setEnabled(false);
  if (!lists_->is_reading() && isVisible()) emit found_no_dataset();
}

void NewRunPage::place_dataset() {
  link_->follow(options_->machine());
  if (!scroller_->isEnabled()) return;
  sender_->place(*options_->dataset(), machines_->of(options_->dataset_key()), options_->machine());
}

void NewRunPage::open_filled(const QString& dataset, const api::RunSpec& spec, const QString& notices) {
  open(dataset);
  form_.open(spec);
  options_->fill(machines_->of(dataset), spec);
  banner()->show_message(Tone::accent, notices);
}

void NewRunPage::take_dataset() {
  // The fields are those of the last dataset until the goals are known.
  scroller_->setEnabled(false);
  forget_plan();
  sender_->reset();
  const Session& home = machines_->of(options_->dataset_key());
  link_->follow(home);
  load_job_->replace(home.request(&GuideService::goals, value_of(options_->dataset()->name())),
                     [this](api::GoalList goals) {
                       if (options_->dataset() == nullptr) return;
                       const api::Dataset& dataset = *options_->dataset();
                       if (std::exchange(shown_data_, dataset.fingerprint()) != dataset.fingerprint())
                         sweep_->forget_rows();
                       form_.choose_dataset(dataset, std::move(goals));
                       form_.choose_goal(std::exchange(wanted_goal_, {}));
                       scroller_->setEnabled(true);
                       check_dataset();
                       place_dataset();
                       show_form();
                     });
}

void NewRunPage::check_dataset() {
  const QString key = options_->dataset_key();
  const auto show_reading = [this, key](const api::Dataset& dataset) {
    const QString name = to_qt(dataset.name());
    const QString warning = tr(
        "This release reads the source of “%1” differently. The run would use the earlier reading, which may be wrong.");
    reading_->show_message(Tone::warning, dataset.read_differently() ? warning.arg(name) : QString(),
                           {tr("Show the dataset"), [this, key] { emit dataset_requested(key); }});
  };
  const api::Dataset& dataset = *options_->dataset();
  check_job_->cancel();
  show_reading(dataset);
  if (!dataset.unconfirmed() || dataset.source_state() != api::Dataset::UNCHANGED) return;
  check_job_->add(machines_->of(key).request(&DatasetService::show, value_of(dataset.name())),
                  [=, this](const api::Dataset& checked) {
                    show_reading(checked);
                    make_plan();
                  });
}

void NewRunPage::read_widgets() {
  RunForm::Options options = options_->options();
  if (options_->sweeping()) options.sweep = sweep_->request();
  form_.set_options(std::move(options));
  if (sender_->placed()) form_.place_dataset(*sender_->placed());
  SettingValues values = fields_->values();
  if (!bases_->base().empty()) values[kBaseSetting] = bases_->base();
  form_.set_values(std::move(values));
}

void NewRunPage::show_form() {
  download_job_->cancel();
  forget_plan();
  models_->show_model(form_);
  const api::ModelInfo* model = form_.model();
  if (options_->dataset() == nullptr) return;
  if (model == nullptr) return problem_->show_message(Tone::bad, tr("No model here trains on this kind of dataset."));
  set_status(tr("%1 on %2").arg(translated(model->label()), to_qt(options_->dataset()->name())));
  QStringList columns;
  for (const api::Dataset::Column& one : options_->dataset()->column_profiles()) columns << to_qt(one.name());
  api::Schema schema;
  for (const api::Setting& setting : model->settings().settings()) {
    if (setting.key() != kBaseSetting) *schema.add_settings() = setting;
  }
  bases_->show_bases(model->bases(), form_.values().contains(kBaseSetting) ? form_.values().at(kBaseSetting) : "");
  fields_->show_settings(schema);
  fields_->offer_columns(columns);
  fields_->set_values(form_.values());
  data_->show_dataset(*options_->dataset(), *model);
  sweep_->offer(model->settings());
  options_->more()->offer_formats(*model);
  options_->show_net(form_.net() != nullptr, {});
  net_editor_->show_layers({});
  plan_again();
}

void NewRunPage::forget_plan() {
  plan_job_->cancel();
  plan_.reset();
  for (QPushButton* button : {start_, queue_}) button->setEnabled(false);
  options_->allow_other_machines(false);
  show_offers({});
}

void NewRunPage::plan_again() {
  forget_plan();
  make_plan();
  models_->show_preset(form_);
}

void NewRunPage::make_plan() {
  read_widgets();
  const Session& machine = options_->machine();
  const bool has_data = scroller_->isEnabled() && sender_->placed() && machine.is_reachable();
  const std::optional<api::RunSpec> spec = has_data ? form_.spec() : std::nullopt;
  if (spec) data_->follow(machine, *spec);
  if (!spec || bases_->lacks_name() || download_job_->busy()) {
    plan_job_->cancel();
    problem_->dismiss();
    options_->show_needs({});
    if (!machine.is_reachable()) return plan_bar_->show_reason(tr("Waiting for the link"));
    if (!sender_->placed()) return plan_bar_->show_reason(sender_->reason());
    if (download_job_->busy()) return plan_bar_->show_reason(tr("Waiting for the download"));
    if (spec) return plan_bar_->show_reason(tr("Name the pretrained model"));
    return plan_bar_->show_reason(
        fields_->settings() && options_->more()->cap_bytes() ? tr("Planning…") : tr("Correct the marked settings"));
  }
  api::PlanRequest request;
  *request.mutable_spec() = *spec;
  // A plan that is only repeated keeps its revision, and so does not ask the hub again.
  if (plan_ && plan_->spec().settings().contains(kBaseSetting))
    (*request.mutable_spec()->mutable_settings())[kBaseSetting] = plan_->spec().settings().at(kBaseSetting);
  plan_job_->replace(
      [services = machine.services, request, sweep = form_.sweep_request(),
       advises = sweep_->takes_advice()](const Call& call) {
        Preview preview;
        try {
          // A plan would fetch the model's description, and nothing is fetched until the person agrees.
          if (const api::Pretrained base = services->plans.base(request.spec(), call);
              base.name().empty() || base.is_here()) {
            preview = {services->plans.plan(request, call), services->plans.layers(request.spec(), call)};
            if (sweep && advises) preview.advice = services->sweeps.advise(request.spec(), call);
          } else {
            preview.absent_base = base;
          }
        } catch (const InputError&) {
          preview.problem = failure_of(std::current_exception());
        }
        try {
          if (sweep) preview.sweep_runs = static_cast<int>(services->sweeps.preview(*sweep, call).runs());
        } catch (const InputError& problem) {
          preview.sweep_problem = Text::of(problem);
        }
        return preview;
      },
      [this](const Preview& preview) { show_preview(preview); });
}

void NewRunPage::show_preview(const Preview& preview) {
  if (sweep_->show_advice(preview.advice)) return plan_again();
  sweep_runs_ = preview.sweep_runs;
  sweep_->show_outcome(sweep_runs_, in_form_words(preview.sweep_problem, form_.model()->settings()).message);
  show_run_count();
  if (preview.absent_base) return offer_download(*preview.absent_base);
  options_->show_net(form_.net() != nullptr, preview.problem ? QString() : layers_summary(preview.layers.layers()));
  if (!preview.problem) {
    show_plan(preview.plan);
    if (std::exchange(awaits_net_text_, false)) show_net_text();
    return net_editor_->show_layers(preview.layers.layers());
  }
  forget_plan();
  plan_bar_->show_reason(ProblemBanner::asks_for_target(*preview.problem) ? tr("Choose the column to predict")
                                                                          : tr("No plan with these settings"));
  options_->show_needs({});
  net_editor_->show_problem(*preview.problem);
  if (edited_net_ != nullptr) return problem_->dismiss();
  problem_->show_problem(*preview.problem, form_);
}

void NewRunPage::offer_download(const api::Pretrained& base) {
  forget_plan();
  options_->show_needs({});
  plan_bar_->show_reason(tr("Download the pretrained model first"));
  problem_->show_message(Tone::accent, download_question(base), {tr("Download"), [this] { download_base(); }});
}

void NewRunPage::download_base() {
  const std::optional<api::RunSpec> spec = form_.spec();
  banner()->dismiss();
  if (spec) download_job_->add(options_->machine().request(&PlanService::fetch_base, *spec), [this] { plan_again(); });
}

void NewRunPage::show_plan(const api::Plan& plan) {
  plan_ = plan;
  plan_bar_->show_plan(plan);
  fields_->show_resolved(plan.spec().settings());
  const api::Schema& schema = form_.model()->settings();
  fields_->mark({});
  problem_->show_message(plan.fits_when_free() ? Tone::warning : Tone::bad,
                         in_form_words(text_of(plan.fits() ? plan.advice() : plan.problem()), schema).message);
  show_offers(plan.offers());
  const QString needs =
      tr("The run takes %1 steps, with up to %2 of main memory and %3 of disk.")
          .arg(integer_text(plan.total_steps()), bytes_text(plan.host_bytes()), bytes_text(plan.disk_bytes()));
  options_->show_needs((in_form_words(text_of(plan.arrangement()), schema).message + ' ' + needs + ' ' +
                        translated(plan.job().summary()))
                           .trimmed());
  const RunForm::Actions can =
      form_.actions(plan, sweep_runs_, options_->machine().scheduler->state().active_size() > 0);
  const bool idle = !start_job_->busy() && !slow_start_job_->busy() && !check_job_->busy();
  start_->setEnabled(can.start && idle);
  queue_->setVisible(can.offer_queue);
  queue_->setEnabled(can.create && idle);
  options_->allow_other_machines(can.create && idle);
}

void NewRunPage::show_offers(const Repeated<api::Plan::Offer>& offers) {
  std::vector<api::Plan::Offer> possible = vector_of(offers);
  std::erase_if(possible, [this](const auto& offer) { return offer.devices() > options_->devices()->gpu_count(); });
  QStringList labels;
  for (const api::Plan::Offer& offer : possible) labels << translated(offer.text());
  // The plan is made again every few seconds, which must not take a button from under the pointer.
  if (std::exchange(offered_, labels) == labels) return;
  auto* line = static_cast<QBoxLayout*>(offers_->layout());
  clear_layout(line);
  for (const api::Plan::Offer& offer : possible) {
    const std::string name = "offer_" + (offer.devices() > 0 ? "gpus" : split_at(offer.set(0), '=').front());
    line->addWidget(make_button(name.c_str(), translated(offer.text()), ButtonLook::plain, [this, offer] {
      if (offer.devices() > 0) return options_->devices()->tick_gpus(offer.devices());
      for (const auto& [key, value] : values_of(offer.set())) fields_->set_value(key, value);
      plan_again();
    }));
  }
  line->addStretch();
  offers_->setHidden(possible.empty());
}

void NewRunPage::show_run_count() {
  read_widgets();
  const int runs = form_.run_count(sweep_runs_);
  start_->setText(runs <= 1 ? tr("Start") : tr("Start %n runs", nullptr, runs));
  // Setting a button's text clears its shortcut.
  start_->setShortcut(Qt::CTRL | Qt::Key_Return);
}

void NewRunPage::start(api::CreateRequest::Start when) {
  read_widgets();
  forget_plan();
  banner()->dismiss();
  const Session& session = options_->machine();
  const auto enqueue_all = [this, &session](const api::RunQueue& runs, const std::vector<Text>& notices) {
    enqueue(session, runs, notices);
  };
  if (const auto sweep = form_.sweep_request())
    return slow_start_job_->add(session.request(&SweepService::create, *sweep), enqueue_all);
  const api::CreateRequest request = form_.create_request(when);
  const Session& home = machines_->of(options_->dataset_key());
  const bool is_at_home = &session == &home;
  Job* job = session.server == nullptr && is_at_home ? start_job_ : slow_start_job_;
  if (!request.more_datasets().empty()) {
    const auto create_all = [services = session.services, from = home.services, request,
                             absent = is_at_home ? std::vector<api::Dataset>()
                                                 : options_->more_datasets()](const Call& call) {
      api::CreateRequest placed = request;
      if (!absent.empty()) placed.clear_more_datasets();
      for (const api::Dataset& one : absent)
        placed.add_more_datasets(copy_of_dataset(one, *from, *services, call).name());
      return services->training.create(placed, call);
    };
    return job->add(create_all, enqueue_all);
  }
  job->add(session.request(&TrainingService::create, request), [this, &session, when](const api::RunQueue& made) {
    const QString run = session.key_of(made.runs(0).run());
    options_->clear_after_start(false);
    if (when == api::CreateRequest::NOW) session.services->scheduler.start(made.runs(0));
    if (when == api::CreateRequest::WHEN_FREE) session.services->scheduler.enqueue(made);
    emit when == api::CreateRequest::ELSEWHERE ? created_for_other_machines(run) : started(run);
  });
}

void NewRunPage::enqueue(const Session& session, const api::RunQueue& runs, const std::vector<Text>& notices) {
  constexpr int kMostShown = 3;
  const bool batch = runs.sweep().empty();
  QStringList lines;
  for (const Text& notice : notices) lines << translated(notice);
  for (const auto& one : runs.refusals())
    lines << tr("No run on “%1”: %2").arg(to_qt(one.subject()), describe(one.cause()));
  if (const int more = static_cast<int>(lines.size()) - kMostShown; more > 0)
    lines = lines.first(kMostShown) << tr("%n more got no run either.", nullptr, more);
  options_->clear_after_start(batch);
  session.services->scheduler.enqueue(runs);
  emit batch ? queued(lines.join('\n')) : sweep_started(session.key_of(runs.sweep()), lines.join('\n'));
}

void NewRunPage::connect_net_editor() {
  constexpr int kPauseInTypingMs = 350;
  typing_->setSingleShot(true);
  typing_->setInterval(kPauseInTypingMs);
  connect(typing_, &QTimer::timeout, this, &NewRunPage::plan_again);
  connect(options_, &OptionsCard::net_requested, this, [this] { edit_net(form_.net()); });
  connect(fields_, &SettingsForm::code_requested, this, [this](const std::string& key) {
    if (form_.model() != nullptr) edit_net(find_setting(form_.model()->settings(), key));
  });
  connect(net_editor_, &NetEditor::closed, this, &NewRunPage::close_net);
  connect(net_editor_, &NetEditor::edited, this, [this](const QString& text) {
    if (edited_net_ == nullptr) return;
    awaits_net_text_ = false;
    fields_->set_value(edited_net_->key(), text.toStdString());
    forget_plan();
    typing_->start();
  });
  connect(net_editor_, &NetEditor::reset_requested, this, [this] {
    fields_->set_value(edited_net_->key(), form_.filled_value(edited_net_->key()));
    awaits_net_text_ = true;
    plan_again();
  });
}

void NewRunPage::edit_net(const api::Setting* setting) {
  if (setting == nullptr) return;
  edited_net_ = setting;
  show_net_text();
  awaits_net_text_ = !plan_;
  pages_->setCurrentWidget(net_editor_);
  net_editor_->setFocus();
  problem_->dismiss();
  make_plan();
}

void NewRunPage::show_net_text() {
  const std::string own = fields_->values()[edited_net_->key()];
  const std::string planned = setting_value(*edited_net_, plan_ ? plan_->spec().settings() : Values()).value_or("");
  net_editor_->open(translated(edited_net_->label()), to_qt(own.empty() ? planned : own),
                    !own.empty() && own != form_.filled_value(edited_net_->key()));
}

void NewRunPage::close_net() {
  edited_net_ = nullptr;
  awaits_net_text_ = false;
  setFocus();
  pages_->setCurrentIndex(0);
  make_plan();
}

}  // namespace ty::ui
