#include "widgets/results/results_page.h"

#include <QComboBox>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/common/page.h"
#include "widgets/forms/form_words.h"
#include "widgets/results/result_details.h"

namespace ty::ui {

ResultsPage::ResultsPage(const Session& session, std::string run, const api::Schema& settings)
    : session_(session),
      run_(std::move(run)),
      settings_(settings),
      problem_(new Banner),
      evaluations_(make_combo("evaluations")),
      evaluate_(make_button("evaluate", tr("Evaluate…"), ButtonLook::plain, [this] { emit evaluate_requested(); })),
      check_(make_button("check_data", tr("Check my data"), ButtonLook::plain, [this] { emit check_requested(); })),
      improve_(make_button("improve", tr("Improve this"), ButtonLook::plain, [this] { emit improve_requested(); })),
      predict_(make_button("go_predict", tr("Try the model"), ButtonLook::plain, [this] { emit predict_requested(); })),
      verdict_(named("verdict", new Banner(Banner::Kind::lasting))),
      score_(new Figure({})),
      interval_(new Figure(tr("95% interval"), TextSize::heading)),
      baseline_(new Figure(tr("Baseline"), TextSize::heading)),
      meaning_(named("meaning", make_paragraph())),
      summary_(make_summary()),
      warnings_(column(8)),
      details_(new ResultDetails(session, run_)),
      body_(make_scroller(column(12, {verdict_, warnings_, summary_, {details_, 1}}))),
      empty_(make_empty_state(
          "runs", tr("No results yet"),
          tr("Scores appear here when the run finishes. Its newest snapshot can be evaluated before that."), row(0))) {
  evaluations_->setAccessibleName(tr("Evaluations"));
  evaluations_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  evaluations_->setMinimumWidth(160);
  evaluations_->setMaximumWidth(360);
  problem_->show_failures_of(job_);
  setLayout(column(
      12, {row(8, {evaluations_, evaluate_, {}, check_, improve_, predict_}), problem_, {body_, 1}, {empty_, 1}}));
  empty_->hide();
  for (QWidget* part : std::initializer_list<QWidget*>{evaluations_, summary_, details_}) part->hide();
  connect(evaluations_, &QComboBox::currentIndexChanged, this, &ResultsPage::show_chosen);
  show_buttons();
  reload(Choice::last_of_run);
}

QWidget* ResultsPage::make_summary() {
  for (Figure* figure : {score_, interval_, baseline_}) figure->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  QBoxLayout* line = row(24, {score_, interval_, baseline_, {meaning_, 1}});
  QFrame* card = make_card(line);
  line->setContentsMargins(16, 8, 16, 8);
  return card;
}

void ResultsPage::reload(Choice choice) {
  problem_->dismiss();
  job_->replace(session_.request(&ResultService::list, run_ref(run_)),
                [this, choice](api::AssessmentList list) { show_list(std::move(list), choice); });
}

void ResultsPage::show_list(api::AssessmentList list, Choice choice) {
  list_ = std::move(list);
  const auto& all = list_.assessments();
  {
    const QSignalBlocker quiet(evaluations_);
    evaluations_->clear();
    for (const api::Assessment& one : all) {
      evaluations_->addItem(basis_of(one.kept()));
      const QString made = one.kept().has_created_unix_ms() ? time_text(one.kept().created_unix_ms()) : QString();
      evaluations_->setItemData(evaluations_->count() - 1, plain_tooltip(dotted({to_qt(one.kept().data()), made})),
                                Qt::ToolTipRole);
    }
    // A run that was trained further has ended more than once.
    const auto last = std::ranges::max_element(
        all, {}, [](const api::Assessment& one) { return one.kept().is_final() ? one.kept().step() : -1; });
    if (choice == Choice::last_of_run && !all.empty())
      evaluations_->setCurrentIndex(static_cast<int>(last - all.begin()));
  }
  evaluations_->setHidden(all.empty());
  body_->setHidden(all.empty());
  empty_->setVisible(all.empty());
  show_buttons();
  show_chosen();
}

QString ResultsPage::basis_of(const api::KeptEvaluation& kept) const {
  const std::string& split = kept.evaluation().run().scored_on().split();
  QString data = split == "test"         ? tr("On the test data")
                 : split == "validation" ? tr("On the validation data")
                                         : tr("On the held-out data");
  if (!kept.data().empty()) data = tr("On %1").arg(to_qt(kept.data()).section('/', -1, -1, QString::SectionSkipEmpty));
  const bool steps_differ = std::ranges::any_of(
      list_.assessments(), [&](const api::Assessment& other) { return other.kept().step() != kept.step(); });
  return dotted({data, to_qt(joined(vector_of(kept.assignments()))),
                 steps_differ ? tr("Step %1").arg(integer_text(kept.step())) : QString()});
}

void ResultsPage::show_chosen() {
  if (evaluations_->currentIndex() < 0) return;
  const api::Assessment& assessment = list_.assessments(evaluations_->currentIndex());
  const api::Evaluation& evaluation = assessment.kept().evaluation();
  verdict_->show_message(assessment.is_favourable() ? Tone::good : Tone::warning,
                         translated(evaluation.run().verdict()));
  show_warnings(assessment);
  summary_->setHidden(assessment.measures().empty());
  if (!assessment.measures().empty()) {
    const api::Assessment::Measure& main = assessment.measures(0);
    score_->setObjectName("metric_" + to_qt(main.key()));
    score_->set_caption(translated(main.label()));
    score_->show_value(to_qt(main.value()));
    interval_->show_value(tr("%1 to %2").arg(to_qt(assessment.low()), to_qt(assessment.high())));
    baseline_->show_value(to_qt(assessment.baseline()));
    meaning_->setText(translated(main.meaning()));
    for (Figure* figure : {interval_, baseline_}) figure->setVisible(evaluation.run().has_verdict());
  }
  details_->setHidden(assessment.measures().empty() && assessment.notes().empty());
  details_->show_assessment(assessment, settings_);
  emit shown(evaluations_->currentText(), evaluation);
}

void ResultsPage::show_warnings(const api::Assessment& assessment) {
  using Warning = api::Assessment::Warning;
  clear_layout(warnings_);
  for (const Warning& warning : assessment.warnings()) {
    Remedy remedy{translated(warning.action()), [this, warning] {
                    if (warning.remedy() == Warning::RETRAIN) emit retrain_requested(vector_of(warning.assignments()));
                    if (warning.remedy() == Warning::EVALUATE && has_model_) emit evaluate_requested();
                    if (warning.remedy() == Warning::CHECK_DATA) emit check_requested();
                    if (warning.remedy() == Warning::IMPROVE) emit improve_requested();
                  }};
    if (warning.remedy() == Warning::CHECK_DATA && !offers_check_) remedy = {};
    auto* banner = named("warning", new Banner(Banner::Kind::lasting));
    warnings_->addWidget(banner);
    banner->show_message(Tone::warning, in_form_words(text_of(warning.text()), settings_).message, remedy);
  }
}

void ResultsPage::set_has_model(bool has_model) {
  has_model_ = has_model;
  show_buttons();
}

void ResultsPage::offer_check(bool offered) {
  offers_check_ = offered;
  show_buttons();
}

void ResultsPage::set_compact(bool compact) {
  compact_ = compact;
  details_->set_compact(compact);
  show_buttons();
}

void ResultsPage::show_buttons() {
  for (QPushButton* button : {evaluate_, check_, predict_}) button->setEnabled(has_model_);
  check_->setVisible(offers_check_ && !compact_);
  improve_->setVisible(!list_.assessments().empty() && !compact_);
  predict_->setHidden(compact_);
}

}  // namespace ty::ui
