#include "widgets/compare/compare_page.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/runs/run_words.h"
#include "widgets/servers/link_banner.h"
#include "widgets/session/machines.h"
#include "widgets/session/run_scheduler.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

void offer_keys(QComboBox& combo, const std::vector<std::string>& keys, const std::string& chosen,
                const std::function<QString(const std::string&)>& label) {
  bool same = combo.count() == std::ssize(keys);
  for (int at = 0; same && at < combo.count(); ++at) same = combo.itemData(at) == to_qt(keys[at]);
  // An open list must not change under the pointer.
  if (!same) {
    combo.clear();
    for (const std::string& key : keys) combo.addItem(label(key), to_qt(key));
  }
  combo.setCurrentIndex(combo.findData(to_qt(chosen)));
  combo.setEnabled(!keys.empty());
}

}  // namespace

ComparePage::ComparePage(const Session& session)
    : Page({}),
      session_(session),
      link_(new LinkBanner),
      curves_(named("curves", new OverlayPlot(Plot::Mark::line))),
      scores_(named("scores", new OverlayPlot(Plot::Mark::dots))),
      tabs_(new TabCard),
      runs_(new Table("compared")),
      groups_(new Table("over_seeds")),
      differences_(new Table("differences")),
      drawn_(new ElidedLabel(Tone::quiet, TextSize::small)) {
  stop_ = make_button("stop_sweep", tr("Stop the sweep"), ButtonLook::plain, [this] { stop_sweep(); });
  resume_ = make_button("resume_sweep", tr("Resume the sweep"), ButtonLook::plain, [this] { resume_sweep(); });
  open_best_ = make_button("open_best", tr("Open the best"), ButtonLook::accent,
                           [this] { emit run_opened(to_qt(comparison_->runs(0).run().name())); });
  for (QPushButton* action : {stop_, resume_, open_best_}) add_action(action);
  banner()->show_failures_of(command_job_);
  body()->addWidget(link_);
  connect(session.machines, &Machines::changed, this, &ComparePage::show_link);
  connect(read_job_, &Job::failed, this, [this](const QString&, const api::Failure& failure) {
    if (std::ranges::all_of(machines_, &Session::is_reachable)) banner()->show_failure(failure);
  });

  runs_->allow_many_selected();
  runs_->set_placeholder(tr("Reading the runs…"));
  differences_->make_passive();
  differences_->header()->setTextElideMode(Qt::ElideMiddle);
  differences_->set_placeholder(tr("These runs have the same settings."));
  QWidget* hint = make_box(with_margins({0, 0, 8, 0}, row(0, {drawn_})));
  tabs_->add_tab(tr("Runs"), runs_, hint);
  tabs_->add_tab(tr("Over seeds"), groups_);
  tabs_->add_tab(tr("Differences"), differences_);
  tabs_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  body()->addLayout(row(16, {{make_curves_card(), 3}, {make_scores_card(), 2}}), 6);
  body()->addWidget(tabs_, 5);

  for (const Table* table : {runs_, groups_}) connect(table, &Table::opened, this, &ComparePage::run_opened);
  // The connection is queued, since new rows change the selection too.
  connect(runs_, &Table::selection_changed, this, [this] { read(false); }, Qt::QueuedConnection);
  poll_while_shown(this, 1000, [this] {
    if (!read_job_->busy() && pace_.due()) read(true);
  });
}

QComboBox* ComparePage::make_choice(const char* name, const QString& title, std::string& choice) {
  QComboBox* combo = make_combo(name);
  combo->setAccessibleName(title);
  combo->setToolTip(title);
  connect(combo, &QComboBox::activated, this, [this, combo, &choice] {
    choice = combo->currentData().toString().toStdString();
    read(false);
  });
  return combo;
}

QWidget* ComparePage::make_curves_card() {
  curve_ = make_choice("curve", tr("Curve"), choices_.curve);
  QComboBox* along = make_combo("along");
  along->setAccessibleName(tr("Horizontal axis"));
  along->addItems({tr("By step"), tr("By time")});
  along->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  connect(along, &QComboBox::activated, this, [this](int at) {
    choices_.by_time = at == 1;
    read(false);
  });
  const auto make_switch = [this](const char* name, const QString& text, bool& choice) {
    QCheckBox* tick = make_checkbox(name, text);
    tick->setFont(font_of(TextSize::small));
    tick->setChecked(choice);
    connect(tick, &QCheckBox::toggled, this, [this, &choice](bool on) {
      choice = on;
      read(false);
    });
    return tick;
  };
  over_seeds_ = make_switch("mean_over_seeds", tr("Mean of seeds"), choices_.over_seeds);
  over_seeds_->setToolTip(
      tr("Runs that differ only in their seeds become one line, in a band of one standard deviation."));
  curve_->setMaximumWidth(200);
  QCheckBox* logarithmic = make_switch("log_scale", tr("Log scale"), choices_.logarithmic);
  return make_card(column(4, {row(8, {{curve_, 1000}, along, {}, over_seeds_, logarithmic}), {curves_, 1}}), 8);
}

QWidget* ComparePage::make_scores_card() {
  metric_ = make_choice("metric", tr("The metric that ranks the runs"), choices_.metric);
  setting_ = make_choice("setting", tr("The setting on the horizontal axis"), choices_.setting);
  setting_->setPlaceholderText(no_value());
  return make_card(
      column(4, {row(8, {{metric_, 1}, make_label(tr("against"), Tone::quiet), {setting_, 1}}), {scores_, 1}}), 8);
}

void ComparePage::open_runs(const QStringList& runs) {
  set_title(tr("%n runs compared", nullptr, static_cast<int>(runs.size())));
  open(runs, {});
}

void ComparePage::open_sweep(const QString& sweep) {
  set_title(key_text(sweep));
  open({}, sweep);
}

void ComparePage::show_link() {
  const auto absent = std::ranges::find(machines_, false, &Session::is_reachable);
  link_->follow(absent == machines_.end() ? session_ : **absent);
  pace_.hurry();
}

void ComparePage::open(const QStringList& runs, const QString& sweep) {
  sweep_ = sweep;
  machines_.clear();
  for (const QString& key : runs.isEmpty() ? QStringList{sweep} : runs) machines_.insert(&session_.machines->of(key));
  show_link();
  free_elsewhere(std::exchange(reader_, std::make_shared<ComparisonReader>(*session_.machines, runs, sweep)));
  choices_.metric.clear();
  choices_.curve.clear();
  choices_.setting.clear();
  banner()->dismiss();
  tabs_->show_first_tab();
  show_view({});
  read(true);
}

void ComparePage::read(bool afresh) {
  choices_.selected = runs_->selected_keys();
  choices_.queue_places.clear();
  for (const Session* machine : machines_) {
    for (const auto& [run, place] : machine->scheduler->queue_places())
      choices_.queue_places[machine->key_of(run).toStdString()] = place;
  }
  pace_.begin();
  read_job_->replace([reader = reader_, choices = choices_,
                      afresh](const Progress& progress) { return reader->read(choices, afresh, progress); },
                     [this](ComparisonView view) {
                       pace_.end();
                       show_view(std::move(view));
                     });
}

void ComparePage::show_view(ComparisonView view) {
  free_elsewhere(std::exchange(comparison_, std::move(view.comparison)));
  curves_->show_overlay(view.curves);
  scores_->show_overlay(view.scores);
  for (const auto& [table, contents] :
       {std::pair(runs_, &view.runs), {groups_, &view.groups}, {differences_, &view.differences}}) {
    // Setting them again would undo the widths that the person has dragged.
    if (std::exchange(columns_[table], contents->columns) != contents->columns) table->set_columns(contents->columns);
    table->set_rows(std::move(contents->rows));
  }
  show_summary();
  if (!comparison_) return;
  const auto label_of = [this](const std::string& key) { return metric_label(*session_.models, key); };
  offer_keys(*curve_, view.curve_names, view.curve, label_of);
  offer_keys(*metric_, vector_of(comparison_->metrics()), comparison_->metric(), label_of);
  offer_keys(*setting_, view.settings, view.setting, [&](const std::string& key) { return view.words.label(key); });
  const bool has_seeds = comparison_->groups().size() < comparison_->runs().size();
  over_seeds_->setVisible(has_seeds);
  tabs_->offer_tab(groups_, has_seeds);
  drawn_->setText(std::ssize(view.shown) < comparison_->runs().size()
                      ? tr("%1 of %2 runs are drawn. Select others to draw those.")
                            .arg(view.shown.size())
                            .arg(comparison_->runs().size())
                      : tr("Select runs to draw only those."));
}

void ComparePage::show_summary() {
  QSet<QString> scheduled;
  for (const Session* machine : machines_) {
    const api::SchedulerState state = machine->scheduler->state();
    for (const api::Run& run : state.active()) scheduled.insert(machine->key_of(run.name()));
    for (const auto& waiting : state.queue()) scheduled.insert(machine->key_of(waiting.run()));
  }
  const api::Comparison& comparison = comparison_ ? *comparison_ : api::Comparison::default_instance();
  int finished = 0, under_way = 0, failed = 0, stopped_early = 0;
  for (const ComparedRun& entry : comparison.runs()) {
    const api::Run& run = entry.run();
    // A sweep's winner is scheduled once more after it has finished, for its refit.
    if (is_live(run.status()) || scheduled.contains(to_qt(run.name()))) {
      ++under_way;
    } else if (run.status() == api::Run::FINISHED) {
      ++finished;
    } else if (run.status() == api::Run::FAILED) {
      ++failed;
    } else if (run.stopped_early()) {
      ++stopped_early;
    }
  }
  const int all = comparison.runs_size();
  stop_->setVisible(!sweep_.isEmpty() && under_way > 0);
  resume_->setVisible(!sweep_.isEmpty() && under_way == 0 && comparison.sweep().ended() < all);
  const bool has_best = finished > 0 && !comparison.scored_apart();
  open_best_->setEnabled(has_best);
  if (all == 0) return set_status({});
  const api::Run& best = comparison.runs(0).run();
  // In a sweep that improves a run, the first has that run's settings.
  const api::Run& first =
      std::ranges::min_element(comparison.runs(), {}, [](const ComparedRun& one) { return one.run().name(); })->run();
  set_status(dotted({tr("%1 of %2 finished").arg(finished).arg(all),
                     stopped_early > 0 ? tr("%n stopped early", nullptr, stopped_early) : QString(),
                     failed > 0 ? tr("%n failed", nullptr, failed) : QString(),
                     comparison.scored_apart() ? tr("Scored on different rows, so none is the best") : QString(),
                     has_best ? tr("Best: %1, with %2 %3")
                                    .arg(title_of(best), metric_label(*session_.models, comparison.metric()),
                                         metric_text(best.metrics(), comparison.metric()))
                              : QString(),
                     has_best && !sweep_.isEmpty() && &first != &best && first.status() == api::Run::FINISHED
                         ? tr("First run: %1").arg(metric_text(first.metrics(), comparison.metric()))
                         : QString()}));
}

void ComparePage::stop_sweep() {
  const Session& machine = session_.machines->of(sweep_);
  std::set<std::string> names;
  for (const ComparedRun& entry : comparison_->runs()) names.insert(ref_of(entry.run()).name());
  machine.scheduler->dequeue(names);
  for (const std::string& name : names) machine.services->scheduler.stop(value_of(name));
  for (const ComparedRun& entry : comparison_->runs()) {
    const api::RunRef run = ref_of(entry.run());
    if (!is_live(entry.run().status()) || machine.scheduler->is_active(run.name())) continue;
    command_job_->add(
        [stop =
             machine.request(&TrainingService::send, command_for(run, api::CommandRequest::STOP))](const Call& call) {
          try {
            stop(call);
          } catch (const InputError&) {
            return;  // Its process has left it since the comparison was read.
          }
        },
        [this] { read(true); });
  }
  read(true);
}

void ComparePage::resume_sweep() {
  resume_->hide();
  api::ResumeSweepRequest request;
  request.set_sweep(name_in(sweep_).toStdString());
  const Session& machine = session_.machines->of(sweep_);
  command_job_->replace(machine.request(&SweepService::rest, request), [this, &machine](const api::RunQueue& rest) {
    machine.services->scheduler.enqueue(rest);
    read(true);
  });
}

}  // namespace ty::ui
