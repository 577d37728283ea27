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

namespace ty::ui {

void RunPage::add_views(QWidget* training) {
  results_ = new ClassResults;
  trial_ = new TrialView(session_, run_);
  explanation_ = new ExplanationView;
  explorer_ = new Explorer(session_, run_);
  completion_ = new CompletionView(session_, run_);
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
  for (const View view : {kResults, kExplanation}) views_->setTabVisible(view, false);
  views_->hide();
  auto* stack = new QStackedWidget;
  stack->addWidget(training);
  const std::array<QWidget*, kCompletion + 1> all{training, results_, trial_, explanation_, explorer_, completion_};
  for (int view = kResults; view <= kCompletion; ++view) unseen_views_[view].reset(all[view]);
  // The views that are not shown must not widen the page.
  stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  body()->addWidget(views_);
  body()->addWidget(stack, 1);
  connect(views_, &QTabBar::currentChanged, stack, [this, stack, all](int view) {
    if (auto unseen = unseen_views_.extract(view)) stack->addWidget(unseen.mapped().release());
    if (view >= 0) stack->setCurrentWidget(all[view]);
  });
  connect(explorer_, &Explorer::projection_requested, this, &RunPage::new_run_requested);
  connect(results_, &ClassResults::evaluate_requested, this, &RunPage::evaluate);
  connect(results_, &ClassResults::predict_requested, this, &RunPage::predict);
}

void RunPage::offer_views(bool facts_changed) {
  if (!facts_) return;
  for (const View view : {kTrial, kCompletion}) views_->setTabEnabled(view, record_.step > 0);
  if (!facts_changed) return;
  const fs::path& source = facts_->spec.dataset.source;
  trial_->browse_from(to_qt(source.has_extension() ? source.parent_path() : source));
  views_->setTabVisible(kTrial, !facts_->layers.empty());
  const auto model = std::ranges::find(session_.models, record_.model, &ModelInfo::name);
  const bool has_points = model != session_.models.end() && model->has_points;
  views_->setTabVisible(kMap, has_points);
  views_->setTabVisible(kCompletion, has_points && model->has_relations);
  views_->setHidden(facts_->layers.empty() && !has_points);
  if (record_.status == RunStatus::finished)
    return show_evaluation({}, {record_.metrics, {}, facts_->classes, facts_->explanation});
  if (record_.status != RunStatus::running) return;
  // The results are those of weights that are now changing.
  if (views_->currentIndex() == kResults || views_->currentIndex() == kExplanation) views_->setCurrentIndex(kTraining);
  for (const View view : {kResults, kExplanation}) views_->setTabVisible(view, false);
}

void RunPage::follow_snapshots(const std::vector<SnapshotInfo>& snapshots) {
  explorer_->show_snapshots(snapshots);
  const int64_t newest = snapshots.empty() ? 0 : snapshots.back().created_unix_ms;
  if (std::exchange(newest_snapshot_ms_, newest) != newest) completion_->forget_model();
}

void RunPage::show_evaluation(const QString& file, const Evaluation& result) {
  const QString basis = file.isEmpty() ? tr("On the validation data") : tr("On %1").arg(file);
  if (result.explanation) {
    explanation_->show_explanation(basis, *result.explanation);
    views_->setTabVisible(kExplanation, true);
    views_->show();
  }
  if (!result.classes) return;
  results_->show_results(basis, result.metrics, *result.classes);
  views_->setTabVisible(kResults, true);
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
