#include "widgets/run/run_views.h"

#include <QStackedWidget>
#include <QTabBar>

#include "widgets/check/check_view.h"
#include "widgets/common/controls.h"
#include "widgets/explorer/explorer.h"
#include "widgets/predict/predict_page.h"
#include "widgets/results/explanation_view.h"
#include "widgets/results/results_page.h"

namespace ty::ui {

RunViews::RunViews(const Session& session, std::string run, QWidget* training)
    : session_(session), run_(std::move(run)), tabs_(named("views", new QTabBar)), stack_(new QStackedWidget) {
  tabs_->setAccessibleName(tr("Views"));
  tabs_->setDrawBase(false);
  tabs_->setExpanding(false);
  tabs_->setUsesScrollButtons(false);
  set_look(tabs_, "views");
  tabs_->setFixedHeight(kControlHeight - 4);
  for (const QString& title : {tr("Training"), tr("Results"), tr("Predict"), tr("Explanation"), tr("Map"), tr("Check")})
    tabs_->addTab(title);
  offer(kExplanation, false);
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
    make_results();
  } else if (view == kPredict && predictions_ == nullptr) {
    stack_->addWidget(predictions_ = new PredictPage(session_, details_));
    predictions_->show_snapshots(snapshots_);
  } else if (view == kExplanation && explanation_ == nullptr) {
    stack_->addWidget(explanation_ = new ExplanationView);
  } else if (view == kMap && explorer_ == nullptr) {
    stack_->addWidget(explorer_ = new Explorer(session_, run_));
    explorer_->show_snapshots(snapshots_);
    connect(explorer_, &Explorer::projection_requested, this, &RunViews::projection_requested);
  } else if (view == kCheck && check_ == nullptr) {
    stack_->addWidget(check_ = new CheckView(session_, run_));
  }
  set_compact(compact_);
  return std::to_array<QWidget*>({stack_->widget(0), results_, predictions_, explanation_, explorer_, check_})[view];
}

void RunViews::make_results() {
  stack_->addWidget(
      results_ = new ResultsPage(session_, run_, model_named(*session_.models, details_.run().model()).settings()));
  results_->set_has_model(tabs_->isTabEnabled(kPredict));
  results_->offer_check(tabs_->isTabVisible(kCheck));
  connect(results_, &ResultsPage::check_requested, this, [this] {
    tabs_->setCurrentIndex(kCheck);
    check_->check_once();
  });
  connect(results_, &ResultsPage::evaluate_requested, this, &RunViews::evaluate_requested);
  connect(results_, &ResultsPage::improve_requested, this, &RunViews::improve_requested);
  connect(results_, &ResultsPage::retrain_requested, this, &RunViews::retrain_requested);
  connect(results_, &ResultsPage::predict_requested, this, [this] { tabs_->setCurrentIndex(kPredict); });
  connect(results_, &ResultsPage::shown, this, &RunViews::show_explanation);
}

void RunViews::set_compact(bool compact) {
  compact_ = compact;
  if (results_ != nullptr) results_->set_compact(compact);
  if (predictions_ != nullptr) predictions_->set_compact(compact);
  if (explanation_ != nullptr) explanation_->set_compact(compact);
  if (explorer_ != nullptr) explorer_->set_compact(compact);
}

void RunViews::show_update(const api::RunUpdate& update) {
  if (!update.has_details()) return;
  details_ = update.details();
  const api::Run::Status status = update.run().status();
  const api::ModelInfo& model = model_named(*session_.models, update.run().model());
  offer(kMap, model.has_points());
  offer(kCheck, CheckView::suits(model, details_.spec()));
  tabs_->show();
  if (predictions_ != nullptr && !is_live(status)) predictions_->refresh();
  if (status == api::Run::FINISHED) {
    if (results_ != nullptr) results_->reload(ResultsPage::Choice::last_of_run);
    view_at(kResults);
    if (tabs_->currentIndex() == kTraining) tabs_->setCurrentIndex(kResults);
  } else if (status == api::Run::RUNNING &&
             (tabs_->currentIndex() == kResults || tabs_->currentIndex() == kExplanation)) {
    tabs_->setCurrentIndex(kTraining);
  }
}

void RunViews::show_snapshots(const Repeated<api::Snapshot>& snapshots) {
  snapshots_ = snapshots;
  const bool has_model = std::ranges::any_of(snapshots, &api::Snapshot::ok);
  for (const View view : {kPredict, kCheck}) {
    if (tabs_->isTabEnabled(view) != has_model) tabs_->setTabEnabled(view, has_model);
  }
  if (results_ != nullptr) results_->set_has_model(has_model);
  if (predictions_ != nullptr) predictions_->show_snapshots(snapshots);
  if (explorer_ != nullptr) explorer_->show_snapshots(snapshots);
}

void RunViews::show_newest_evaluation() {
  view_at(kResults);
  results_->reload(ResultsPage::Choice::newest);
  if (tabs_->currentIndex() == kTraining) tabs_->setCurrentIndex(kResults);
}

void RunViews::show_explanation(const QString& basis, const api::Evaluation& evaluation) {
  offer(kExplanation, evaluation.has_explanation());
  if (!evaluation.has_explanation()) return;
  view_at(kExplanation);
  explanation_->show_explanation(basis, evaluation.explanation());
}

}  // namespace ty::ui
