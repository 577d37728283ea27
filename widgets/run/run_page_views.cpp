// The run page's views besides that of the training: the results, their explanation, and trying the model on a file.

#include <QStackedWidget>
#include <QTabBar>

#include "widgets/common/controls.h"
#include "widgets/results/class_results.h"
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
  views_ = new QTabBar;
  views_->setObjectName("views");
  views_->setDrawBase(false);
  views_->setExpanding(false);
  views_->setUsesScrollButtons(false);
  set_look(views_, "views");
  views_->setFixedHeight(kControlHeight - 4);
  for (const QString& title : {tr("Training"), tr("Results"), tr("Try it on a file"), tr("Explanation")})
    views_->addTab(title);
  for (const View view : {kResults, kExplanation}) views_->setTabVisible(view, false);
  views_->hide();
  auto* stack = new QStackedWidget;
  for (QWidget* view : std::initializer_list<QWidget*>{training, results_, trial_, explanation_})
    stack->addWidget(view);
  // The views that are not shown must not widen the page.
  stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  body()->addWidget(views_);
  body()->addWidget(stack, 1);
  connect(views_, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
  connect(results_, &ClassResults::evaluate_requested, this, &RunPage::evaluate);
  connect(results_, &ClassResults::predict_requested, this, &RunPage::predict);
}

void RunPage::offer_views(bool facts_changed) {
  if (!facts_) return;
  views_->setTabEnabled(kTrial, record_.step > 0);
  if (!facts_changed) return;
  const fs::path& source = facts_->spec.dataset.source;
  trial_->browse_from(to_qt(source.has_extension() ? source.parent_path() : source));
  views_->setTabVisible(kTrial, !facts_->layers.empty());
  views_->setHidden(facts_->layers.empty());
  if (record_.status == RunStatus::finished)
    return show_evaluation({}, {record_.metrics, {}, facts_->classes, facts_->explanation});
  if (record_.status != RunStatus::running) return;
  // The results are those of weights that are now changing.
  if (views_->currentIndex() != kTrial) views_->setCurrentIndex(kTraining);
  for (const View view : {kResults, kExplanation}) views_->setTabVisible(view, false);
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
