#include "widgets/compare/compare_page.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>

#include "engine/run/sweep_tally.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/runs/run_words.h"
#include "widgets/session/run_queue.h"
#include "widgets/session/trainers.h"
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
      read_job_(new Job(this)),
      command_job_(new Job(this)),
      curves_(new OverlayPlot(Plot::Mark::line)),
      scores_(new OverlayPlot(Plot::Mark::dots)),
      tabs_(new TabCard),
      runs_(new Table("compared")),
      groups_(new Table("over_seeds")),
      differences_(new Table("differences")),
      drawn_(new ElidedLabel(Tone::quiet, TextSize::small)) {
  stop_ = make_button("stop_sweep", tr("Stop the sweep"), ButtonLook::plain, [this] { stop_sweep(); });
  resume_ = make_button("resume_sweep", tr("Resume the sweep"), ButtonLook::plain, [this] { resume_sweep(); });
  open_best_ = make_button("open_best", tr("Open the best"), ButtonLook::accent,
                           [this] { emit run_opened(to_qt(comparison_->runs.front().record.name)); });
  for (QPushButton* action : {stop_, resume_, open_best_}) add_action(action);
  for (const Job* job : {read_job_, command_job_}) banner()->show_failures_of(job);

  runs_->allow_many_selected();
  runs_->set_placeholder(tr("Reading the runs…"));
  differences_->make_passive();
  differences_->header()->setTextElideMode(Qt::ElideMiddle);
  differences_->set_placeholder(tr("These runs have the same settings."));
  QWidget* hint = make_box(row(0, {drawn_}));
  hint->layout()->setContentsMargins(0, 0, 8, 0);
  tabs_->add_tab(tr("Runs"), runs_, hint);
  tabs_->add_tab(tr("Over seeds"), groups_);
  tabs_->add_tab(tr("Differences"), differences_);
  tabs_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  body()->addLayout(row(16, {{make_curves_card(), 3}, {make_scores_card(), 2}}), 6);
  body()->addWidget(tabs_, 5);

  for (const Table* table : {runs_, groups_}) connect(table, &Table::opened, this, &ComparePage::run_opened);
  // Queued, since new rows change the selection too.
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
  curves_->setObjectName("curves");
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
    QCheckBox* tick = make_tick(name, text);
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
  scores_->setObjectName("scores");
  metric_ = make_choice("metric", tr("The metric that ranks the runs"), choices_.metric);
  setting_ = make_choice("setting", tr("The setting on the horizontal axis"), choices_.setting);
  setting_->setPlaceholderText(no_value());
  return make_card(
      column(4, {row(8, {{metric_, 1}, make_label(tr("against"), Tone::quiet), {setting_, 1}}), {scores_, 1}}), 8);
}

void ComparePage::open_runs(const QStringList& runs) {
  std::vector<std::string> names;
  for (const QString& run : runs) names.push_back(run.toStdString());
  set_title(tr("%n runs compared", nullptr, static_cast<int>(runs.size())));
  open(std::move(names), {});
}

void ComparePage::open_sweep(const QString& sweep) {
  set_title(sweep);
  open({}, sweep.toStdString());
}

void ComparePage::open(std::vector<std::string> runs, std::string sweep) {
  sweep_ = std::move(sweep);
  free_elsewhere(
      std::exchange(reader_, std::make_shared<ComparisonReader>(session_.workbench, std::move(runs), sweep_)));
  choices_.metric.clear();
  choices_.setting.clear();
  banner()->dismiss();
  tabs_->show_first_tab();
  show_view({});
  read(true);
}

void ComparePage::read(bool afresh) {
  choices_.selected = runs_->selected_keys();
  choices_.queue_places = session_.queue->places();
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
  offer_keys(*curve_, view.curve_names, view.curve, metric_label);
  offer_keys(*metric_, comparison_->metrics, comparison_->metric, metric_label);
  offer_keys(*setting_, view.settings, view.setting, [&](const std::string& key) { return view.words.label(key); });
  const bool has_seeds = comparison_->groups.size() < comparison_->runs.size();
  over_seeds_->setVisible(has_seeds);
  tabs_->offer_tab(groups_, has_seeds);
  drawn_->setText(view.shown.size() < comparison_->runs.size()
                      ? tr("%1 of %2 runs are drawn. Select others to draw those.")
                            .arg(view.shown.size())
                            .arg(comparison_->runs.size())
                      : tr("Select runs to draw only those."));
}

void ComparePage::show_summary() {
  SweepTally tally;
  bool under_way = false;
  const std::map<std::string, int> queue = session_.queue->places();
  const auto all = comparison_ ? static_cast<int>(comparison_->runs.size()) : 0;
  for (int at = 0; at < all; ++at) {
    const RunRecord& run = comparison_->runs[at].record;
    const bool taken = is_live(run.status) || queue.contains(run.name) || session_.trainers->has(run.name);
    if (taken && run.status != RunStatus::finished) {
      under_way = true;
    } else {
      tally.add(run);
    }
  }
  stop_->setVisible(!sweep_.empty() && under_way);
  resume_->setVisible(!sweep_.empty() && !under_way && tally.ended() < all);
  open_best_->setEnabled(tally.finished > 0);
  if (all == 0) return set_status({});
  const RunRecord& best = comparison_->runs.front().record;
  set_status(dotted(
      {tr("%1 of %2 finished").arg(tally.finished).arg(all),
       tally.stopped_early > 0 ? tr("%n stopped early", nullptr, static_cast<int>(tally.stopped_early)) : QString(),
       tally.failed > 0 ? tr("%n failed", nullptr, static_cast<int>(tally.failed)) : QString(),
       tally.finished > 0 ? tr("Best: %1, with %2 %3")
                                .arg(to_qt(best.name), metric_label(comparison_->metric),
                                     metric_text(best.metrics, comparison_->metric))
                          : QString()}));
}

void ComparePage::stop_sweep() {
  std::set<std::string> names;
  for (const ComparedRun& run : comparison_->runs) names.insert(run.record.name);
  session_.queue->remove_all(names);
  for (const std::string& name : names) session_.trainers->stop(name);
  std::vector<RunFolder> others;
  for (const ComparedRun& run : comparison_->runs) {
    if (is_live(run.record.status) && !session_.trainers->has(run.record.name)) others.emplace_back(run.record.folder);
  }
  command_job_->add(
      [others](const Progress&) {
        for (const RunFolder& folder : others) {
          if (folder.has_owner()) folder.send(RunCommand::stop);
        }
      },
      [this] { read(true); });
}

void ComparePage::resume_sweep() {
  resume_->hide();
  command_job_->replace(
      [workbench = session_.workbench, sweep = sweep_](const Progress&) { return workbench->rest_of_sweep(sweep); },
      [this](std::vector<QueuedRun> rest) {
        std::erase_if(rest, [this](const QueuedRun& run) {
          return session_.queue->place_of(run.name) > 0 || session_.trainers->has(run.name);
        });
        session_.queue->add(rest);
        read(true);
      });
}

}  // namespace ty::ui
