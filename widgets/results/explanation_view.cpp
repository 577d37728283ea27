#include "widgets/results/explanation_view.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/plot/plot.h"
#include "widgets/results/effect_swarm.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

QFrame* titled_card(QLabel* title, QLabel* remark, QLayout* content) {
  remark->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  return make_card(column(0, {make_card_header({title, {remark, 1}}, 8), {content, 1}}), 8);
}

void show_points(Plot* plot, Curve curve) {
  plot->setHidden(curve.empty());
  plot->show_curve(std::move(curve));
}

}  // namespace

ExplanationView::ExplanationView()
    : roc_(named("roc", new Plot({.unit = Axis::Unit::fraction, .label = tr("False positives")},
                                 {.unit = Axis::Unit::fraction, .label = tr("True positives")}))),
      residuals_(named("residuals", new Plot({.label = tr("Prediction")}, {.label = tr("Truth less prediction")},
                                             Plot::Mark::dots))),
      importance_(new Table("importance", {{tr("Feature")}, {tr("Importance"), 168}, {tr("Mean effect"), 112, true}})),
      effects_(named("effects", new EffectSwarm)),
      basis_(new ElidedLabel(Tone::quiet, TextSize::small)),
      target_(new ElidedLabel(Tone::quiet, TextSize::small)),
      curve_title_(make_heading({})),
      curve_card_(titled_card(curve_title_, basis_, column(0, {roc_, residuals_}))),
      left_(make_box(column(16, {{curve_card_, 1}, {make_card(column(0, {importance_}), 8), 1}}))) {
  roc_->fix_span(-0.005, 1.005);
  QFrame* right = titled_card(make_heading(tr("SHAP summary")), target_, column(0, {effects_}));
  for (QWidget* part : std::initializer_list<QWidget*>{left_, right, curve_card_, importance_->parentWidget()}) {
    part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  }
  setLayout(row(16, {{left_, 1}, {right, 1}}));
}

void ExplanationView::show_explanation(const QString& basis, const api::Explanation& explanation) {
  basis_->setText(basis);
  curve_title_->setText(explanation.roc().empty() ? tr("Residuals") : tr("ROC curve"));
  curve_card_->setHidden(explanation.roc().empty() && explanation.residuals().empty());
  show_points(roc_, curve_of(explanation.roc()));
  show_points(residuals_, curve_of(explanation.residuals()));
  target_->setText(explanation.target().empty() ? tr("Effect on each row's predicted class")
                                                : tr("Effect on %1").arg(to_qt(explanation.target())));
  effects_->show_features(explanation);
  std::vector<Row> rows;
  rows.reserve(explanation.features().size());
  for (const api::Explanation::Feature& feature : explanation.features()) {
    rows.push_back({QString::number(rows.size()),
                    {{to_qt(feature.name())},
                     share_cell(feature.importance()),
                     {number_text(feature.mean_shap()), feature.mean_shap()}}});
  }
  importance_->set_rows(rows);
}

void ExplanationView::set_compact(bool compact) { left_->setHidden(compact); }

}  // namespace ty::ui
