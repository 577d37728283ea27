#include "widgets/run/run_views.h"

#include <QStackedWidget>
#include <QTabBar>

#include "widgets/common/controls.h"
#include "widgets/explorer/explorer.h"
#include "widgets/results/class_results.h"
#include "widgets/results/completion_view.h"
#include "widgets/results/explanation_view.h"
#include "widgets/results/list_view.h"
#include "widgets/results/trial_view.h"

namespace ty::ui {

RunViews::RunViews(const Session& session, std::string run, QWidget* training)
    : session_(session), run_(std::move(run)), tabs_(named("views", new QTabBar)), stack_(new QStackedWidget) {
  tabs_->setAccessibleName(tr("Views"));
  tabs_->setDrawBase(false);
  tabs_->setExpanding(false);
  tabs_->setUsesScrollButtons(false);
  set_look(tabs_, "views");
  tabs_->setFixedHeight(kControlHeight - 4);
  for (const QString& title : {tr("Training"), tr("Results"), tr("Try it on a file"), tr("Explanation"), tr("Map"),
                               tr("Lists"), tr("Complete a triple")})
    tabs_->addTab(title);
  for (const View view : {kResults, kExplanation}) offer(view, false);
  tabs_->hide();
  stack_->addWidget(training);
  // The views that are not shown must not widen the page.
  stack_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  setLayout(column(16, {tabs_, {stack_, 1}}));
  connect(tabs_, &QTabBar::currentChanged, stack_, [this](int view) {
    if (view >= 0) stack_->setCurrentWidget(view_at(static_cast<View>(view)));
  });
}

void RunViews::offer(View view, bool offered) {
  // In Qt 6.4 a call that changes nothing cancels the new layout that an earlier call asked for.
  if (tabs_->isTabVisible(view) == offered) return;
  tabs_->setTabVisible(view, offered);
  tabs_->updateGeometry();
}

QWidget* RunViews::view_at(View view) {
  if (view == kResults && results_ == nullptr) {
    stack_->addWidget(results_ = new ClassResults(*session_.models));
    connect(results_, &ClassResults::evaluate_requested, this, &RunViews::evaluate_requested);
    connect(results_, &ClassResults::predict_requested, this, &RunViews::predict_requested);
  } else if (view == kTrial && trial_ == nullptr) {
    stack_->addWidget(
        trial_ = new TrialView(session_, run_, to_qt(source_.has_extension() ? source_.parent_path() : source_)));
  } else if (view == kExplanation && explanation_ == nullptr) {
    stack_->addWidget(explanation_ = new ExplanationView);
  } else if (view == kMap && explorer_ == nullptr) {
    stack_->addWidget(explorer_ = new Explorer(session_, run_));
    explorer_->show_snapshots(snapshots_);
    connect(explorer_, &Explorer::projection_requested, this, &RunViews::projection_requested);
  } else if (view == kLists && lists_ == nullptr) {
    stack_->addWidget(
        lists_ = new ListView(session_, run_, model_named(*session_.models, model_), to_qt(source_.parent_path())));
  } else if (view == kCompletion && completion_ == nullptr) {
    stack_->addWidget(completion_ = new CompletionView(session_, run_));
  }
  set_compact(compact_);
  return std::array<QWidget*, kCompletion + 1>{stack_->widget(0), results_, trial_,     explanation_,
                                               explorer_,         lists_,   completion_}[view];
}

void RunViews::set_compact(bool compact) {
  compact_ = compact;
  if (results_ != nullptr) results_->set_compact(compact);
  if (explanation_ != nullptr) explanation_->set_compact(compact);
  if (explorer_ != nullptr) explorer_->set_compact(compact);
}

void RunViews::show_update(const api::RunUpdate& update) {
  const api::Run& run = update.run();
  for (const View view : {kTrial, kLists, kCompletion}) tabs_->setTabEnabled(view, run.step() > 0);
  if (!update.has_details()) return;
  const api::RunDetails& details = update.details();
  const api::ModelInfo& model = model_named(*session_.models, run.model());
  model_ = run.model();
  source_ = details.spec().dataset().source();
  offer(kTrial, !details.layers().empty());
  offer(kMap, model.has_points());
  offer(kLists, !model.lists().empty());
  offer(kCompletion, model.has_points() && model.has_relations());
  tabs_->setHidden(details.layers().empty() && !model.has_points());
  if (run.status() == api::Run::FINISHED) {
    api::Evaluation result;
    *result.mutable_run() = run;
    *result.mutable_metrics() = run.metrics();
    if (details.has_classes()) *result.mutable_classes() = details.classes();
    if (details.has_explanation()) *result.mutable_explanation() = details.explanation();
    show_evaluation({}, result);
  } else if (run.status() == api::Run::RUNNING) {
    // The results are those of weights that are now changing.
    if (tabs_->currentIndex() == kResults || tabs_->currentIndex() == kExplanation) tabs_->setCurrentIndex(kTraining);
    for (const View view : {kResults, kExplanation}) offer(view, false);
  }
}

void RunViews::show_snapshots(const Repeated<api::Snapshot>& snapshots) {
  snapshots_ = snapshots;
  if (explorer_ != nullptr) explorer_->show_snapshots(snapshots);
}

void RunViews::show_evaluation(const QString& file, const api::Evaluation& result) {
  const QString own =
      result.run().scored_on().split() == "test" ? tr("On the test data") : tr("On the validation data");
  const QString basis = file.isEmpty() ? own : tr("On %1").arg(file);
  if (result.has_explanation()) {
    view_at(kExplanation);
    explanation_->show_explanation(basis, result.explanation());
    offer(kExplanation, true);
    tabs_->show();
  }
  if (!result.has_classes()) return;
  view_at(kResults);
  results_->show_results(basis, result);
  offer(kResults, true);
  tabs_->show();
  if (tabs_->currentIndex() == kTraining) tabs_->setCurrentIndex(kResults);
}

}  // namespace ty::ui
