// The run page's views besides that of the training: the results, their explanation, the map, and trying the model.

#include <QStackedWidget>
#include <QTabBar>
#include <array>

#include "widgets/common/controls.h"
#include "widgets/explorer/explorer.h"
#include "widgets/results/class_results.h"
#include "widgets/results/completion_view.h"
#include "widgets/results/explanation_view.h"
#include "widgets/results/trial_view.h"
#include "widgets/run/evaluate_pane.h"
#include "widgets/run/export_panes.h"
#include "widgets/run/run_page.h"
#include "widgets/run/run_tabs.h"
#include "widgets/snapshots/snapshot_browser.h"

namespace ty::ui {

void RunPage::add_views(QWidget* training) {
  views_ = new QTabBar;
  views_->setObjectName("views");
  views_->setAccessibleName(tr("Views"));
  views_->setDrawBase(false);
  views_->setExpanding(false);
  views_->setUsesScrollButtons(false);
  set_look(views_, "views");
  views_->setFixedHeight(kControlHeight - 4);
  for (const QString& title :
       {tr("Training"), tr("Results"), tr("Try it on a file"), tr("Explanation"), tr("Map"), tr("Complete a triple")})
    views_->addTab(title);
  for (const View view : {kResults, kExplanation}) offer_view(view, false);
  views_->hide();
  stack_ = new QStackedWidget;
  stack_->addWidget(training);
  // The views that are not shown must not widen the page.
  stack_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  body()->addWidget(views_);
  body()->addWidget(stack_, 1);
  connect(views_, &QTabBar::currentChanged, stack_, [this](int view) {
    if (view >= 0) stack_->setCurrentWidget(view_at(static_cast<View>(view)));
  });
}

void RunPage::offer_view(View view, bool offered) {
  // A call that changes nothing makes Qt 6.4 forget that the call before it did.
  if (views_->isTabVisible(view) == offered) return;
  views_->setTabVisible(view, offered);
  views_->updateGeometry();
}

QWidget* RunPage::view_at(View view) {
  if (view == kResults && results_ == nullptr) {
    stack_->addWidget(results_ = new ClassResults);
    results_->set_compact(!side_->isHidden());
    connect(results_, &ClassResults::evaluate_requested, this, &RunPage::evaluate);
    connect(results_, &ClassResults::predict_requested, this, &RunPage::predict);
  } else if (view == kTrial && trial_ == nullptr) {
    stack_->addWidget(trial_ = new TrialView(session_, run_));
    const fs::path& source = facts_->spec.dataset.source;
    trial_->browse_from(to_qt(source.has_extension() ? source.parent_path() : source));
  } else if (view == kExplanation && explanation_ == nullptr) {
    stack_->addWidget(explanation_ = new ExplanationView);
    explanation_->set_compact(!side_->isHidden());
  } else if (view == kMap && explorer_ == nullptr) {
    stack_->addWidget(explorer_ = new Explorer(session_, run_));
    explorer_->show_snapshots(tabs_->snapshots()->snapshots());
    connect(explorer_, &Explorer::projection_requested, this, &RunPage::new_run_requested);
  } else if (view == kCompletion && completion_ == nullptr) {
    stack_->addWidget(completion_ = new CompletionView(session_, run_));
  }
  return std::array<QWidget*, kCompletion + 1>{stack_->widget(0), results_,  trial_,
                                               explanation_,      explorer_, completion_}[view];
}

void RunPage::offer_views(bool facts_changed) {
  if (!facts_) return;
  for (const View view : {kTrial, kCompletion}) views_->setTabEnabled(view, record_.step > 0);
  if (!facts_changed) return;
  offer_view(kTrial, !facts_->layers.empty());
  const auto model = std::ranges::find(session_.models, record_.model, &ModelInfo::name);
  const bool has_points = model != session_.models.end() && model->has_points;
  offer_view(kMap, has_points);
  offer_view(kCompletion, has_points && model->has_relations);
  views_->setHidden(facts_->layers.empty() && !has_points);
  if (record_.status == RunStatus::finished)
    return show_evaluation({}, {record_.metrics, {}, facts_->classes, facts_->explanation});
  if (record_.status != RunStatus::running) return;
  // The results are those of weights that are now changing.
  if (views_->currentIndex() == kResults || views_->currentIndex() == kExplanation) views_->setCurrentIndex(kTraining);
  for (const View view : {kResults, kExplanation}) offer_view(view, false);
}

void RunPage::follow_snapshots(const std::vector<SnapshotInfo>& snapshots) {
  if (explorer_ != nullptr) explorer_->show_snapshots(snapshots);
  const int64_t newest = snapshots.empty() ? 0 : snapshots.back().created_unix_ms;
  if (std::exchange(newest_snapshot_ms_, newest) != newest && completion_ != nullptr) completion_->forget_model();
}

void RunPage::show_evaluation(const QString& file, const Evaluation& result) {
  const QString basis = file.isEmpty() ? tr("On the validation data") : tr("On %1").arg(file);
  if (result.explanation) {
    view_at(kExplanation);
    explanation_->show_explanation(basis, *result.explanation);
    offer_view(kExplanation, true);
    views_->show();
  }
  if (!result.classes) return;
  view_at(kResults);
  results_->show_results(basis, result.metrics, *result.classes);
  offer_view(kResults, true);
  views_->show();
  if (views_->currentIndex() == kTraining) views_->setCurrentIndex(kResults);
}

void RunPage::evaluate() {
  auto* pane = new EvaluatePane(session_, run_, *facts_);
  connect(pane, &EvaluatePane::evaluated, this, &RunPage::show_evaluation);
  show_pane(pane);
}

void RunPage::predict() { show_pane(new PredictPane(session_, run_, *facts_)); }

}  // namespace ty::ui
