#include "widgets/results/result_details.h"

#include <QGridLayout>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/common/page.h"
#include "widgets/forms/form_words.h"
#include "widgets/results/confusion_matrix.h"
#include "widgets/results/histogram_view.h"
#include "widgets/samples/sample_view.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

/// The score and its baseline, as two bars on one scale.
QWidget* make_score_bars(const api::Assessment& assessment) {
  const api::Evaluation& evaluation = assessment.kept().evaluation();
  const api::Assessment::Measure& main = assessment.measures(0);
  const double score = find_metric(evaluation.metrics(), main.key()).value_or(0);
  const double baseline = find_metric(evaluation.run().baseline().metrics(), main.key()).value_or(0);
  auto* grid = new QGridLayout;
  grid->setContentsMargins({});
  grid->setHorizontalSpacing(16);
  grid->setColumnStretch(1, 1);
  for (const bool is_own : {true, false}) {
    auto* bar = new Meter;
    bar->show_fraction((is_own ? score : baseline) / std::max({score, baseline, 1e-30}),
                       is_own ? Tone::accent : Tone::quiet);
    const int line = is_own ? 0 : 1;
    grid->addWidget(make_label(is_own ? ResultDetails::tr("This model") : ResultDetails::tr("Baseline")), line, 0);
    grid->addWidget(bar, line, 1);
    grid->addWidget(make_label(to_qt(is_own ? main.value() : assessment.baseline())), line, 2, Qt::AlignRight);
  }
  return make_box(column(12, {make_heading(translated(main.label())), grid, make_hairline()}));
}

}  // namespace

ResultDetails::ResultDetails(const Session& session, std::string run)
    : session_(session),
      run_(std::move(run)),
      tabs_(named("result_tabs", new TabCard)),
      matrix_(named("confusion", new ConfusionMatrix)),
      matrix_tab_(make_box(with_margins({0, 4, 8, 8}, column(0, {{matrix_, 1}})))),
      scores_(new Table("class_scores", {{tr("Class")},
                                         {tr("Samples"), 64, true},
                                         {tr("Precision"), 64, true},
                                         {tr("Recall"), 64, true},
                                         {tr("F1"), 64, true}})),
      confidences_(named("confidences", new HistogramView)),
      errors_(named("errors", new HistogramView)),
      measures_(column(12)),
      notices_(new Banner),
      samples_(new SampleView(session, run_)),
      back_(named("all_mistakes", make_icon_button("close", tr("Clear the selection"), [this] { select_mistakes(); }))),
      samples_card_(make_card(column(4, {notices_, {samples_, 1}, new BusyBar(load_job_)}), 8)) {
  samples_->add_tool(back_);
  notices_->show_failures_of(load_job_);
  tabs_->add_tab(tr("Confusion"), matrix_tab_);
  tabs_->add_tab(tr("Classes"), scores_);
  tabs_->add_tab(tr("Confidence"), confidences_);
  tabs_->add_tab(tr("Errors"), errors_);
  QScrollArea* measures = make_scroller(with_margins({8, 12, 8, 8}, column(0, {measures_, {}})));
  // It has no control within it, so the keyboard could not scroll it otherwise.
  measures->setFocusPolicy(Qt::TabFocus);
  tabs_->add_tab(tr("Metrics"), measures);
  for (QWidget* half : std::initializer_list<QWidget*>{tabs_, samples_card_})
    half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  setLayout(row(16, {{tabs_, 4}, {samples_card_, 5}}));
  setMinimumHeight(280);
  connect(scores_, &Table::selection_changed, this, &ResultDetails::choose_class);
  connect(matrix_, &ConfusionMatrix::cell_clicked, this, &ResultDetails::choose_cell);
  for (HistogramView* view : {confidences_, errors_}) {
    connect(view, &HistogramView::bar_chosen, this, [this, view](int bar) {
      scores_->clearSelection();
      select({.bar = bar}, view->words_for(bar));
    });
  }
}

void ResultDetails::show_assessment(const api::Assessment& assessment, const api::Schema& settings) {
  const api::KeptEvaluation& kept = assessment.kept();
  const bool has_classes = kept.evaluation().has_classes();
  scores_->clearSelection();
  report_ = kept.evaluation().classes();
  has_samples_ = kept.has_samples();
  matrix_->show_report(report_);
  show_scores();
  show_measures(assessment, settings);
  tabs_->offer_tab(matrix_tab_, has_classes);
  tabs_->offer_tab(scores_, has_classes);
  tabs_->offer_tab(confidences_, has_classes && has_samples_);
  tabs_->offer_tab(errors_, !has_classes && has_samples_);
  // A matrix of many classes has no names, and the table does.
  matrix_->is_map() ? tabs_->show_tab(scores_) : tabs_->show_first_tab();
  set_compact(compact_);
  load_samples(kept);
  select_mistakes();
}

void ResultDetails::set_compact(bool compact) {
  compact_ = compact;
  samples_card_->setVisible(has_samples_ && !compact);
}

void ResultDetails::show_scores() {
  const auto score = [](double value) { return Cell{QString::number(value, 'f', 3), value}; };
  std::vector<Row> rows;
  rows.reserve(report_.classes().size());
  for (const api::ClassReport::Scores& one : report_.classes()) {
    Row line{
        QString::number(rows.size()),
        {{to_qt(one.name())}, integer_cell(one.rows()), score(one.precision()), score(one.recall()), score(one.f1())}};
    // Without samples there is nothing to recall.
    if (one.rows() == 0) std::fill(line.cells.begin() + 3, line.cells.end(), Cell{no_value(), NAN, Tone::quiet});
    rows.push_back(std::move(line));
  }
  // Among many classes, the weakest are those to look at.
  if (matrix_->is_map()) {
    std::ranges::stable_sort(rows, {}, [&](const Row& line) {
      const api::ClassReport::Scores& one = report_.classes(line.key.toInt());
      return std::pair(one.rows() == 0, one.f1());
    });
  }
  scores_->set_rows(rows);
}

void ResultDetails::show_measures(const api::Assessment& assessment, const api::Schema& settings) {
  clear_layout(measures_);
  if (!assessment.baseline().empty() && !assessment.measures().empty())
    measures_->addWidget(make_score_bars(assessment));
  for (const api::Assessment::Measure& measure : assessment.measures()) {
    QLabel* value = make_label(to_qt(measure.value()), Tone::plain, TextSize::heading, true);
    value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    value->setMinimumWidth(72);
    QBoxLayout* words =
        column(0, {make_paragraph(translated(measure.label()), Tone::plain), make_note(translated(measure.meaning()))});
    measures_->addWidget(named("measure_" + to_qt(measure.key()), make_box(row(16, {value, {words, 1}}))));
  }
  if (assessment.notes().empty()) return;
  if (!assessment.measures().empty()) measures_->addWidget(make_hairline());
  measures_->addWidget(make_heading(tr("Notes")));
  for (const api::Text& note : assessment.notes())
    measures_->addWidget(make_paragraph(in_form_words(text_of(note), settings).message));
}

void ResultDetails::load_samples(const api::KeptEvaluation& kept) {
  load_job_->cancel();
  select_job_->cancel();
  notices_->dismiss();
  free_elsewhere(std::exchange(scored_, {}));
  samples_->set_placeholder({});
  samples_->show_samples({}, {});
  for (HistogramView* view : {confidences_, errors_}) view->show_histogram({});
  if (!has_samples_) return;
  auto request = request_about<api::ScoredRequest>(run_ref(run_, kept.step()));
  request.set_evaluation(kept.id());
  load_job_->add(session_.request(&ResultService::scored, request),
                 [this](ScoredSet found, const std::vector<Text>& notices) {
                   scored_ = std::move(found);
                   notices_->show_message(Tone::quiet, translated(notices));
                   (scored_.has_classes() ? confidences_ : errors_)->show_histogram(scored_.histogram());
                   show_selection();
                 });
}

QString ResultDetails::class_name(int place) const { return to_qt(report_.classes(place).name()); }

void ResultDetails::choose_class() {
  const QString key = scores_->selected_key();
  matrix_->choose(key.isEmpty() ? -1 : key.toInt());
  if (!key.isEmpty()) select({.truth = key.toInt()}, tr("“%1”, the mistakes first").arg(class_name(key.toInt())));
}

void ResultDetails::choose_cell(int truth, int guess) {
  // The cells of a map are too small to aim at, so a click narrows it to one class first.
  if (matrix_->is_map()) return scores_->select(QString::number(truth));
  if (!matrix_->narrowed()) scores_->clearSelection();
  select({.truth = truth, .guess = guess}, tr("“%1” predicted as “%2”").arg(class_name(truth), class_name(guess)));
}

void ResultDetails::select_mistakes() {
  scores_->clearSelection();
  const bool has_classes = !report_.classes().empty();
  select({.only_mistakes = has_classes},
         has_classes ? tr("Mistakes, the most confident first") : tr("The largest errors first"));
}

void ResultDetails::select(const ScoredSet::Filter& filter, const QString& title) {
  filter_ = filter;
  filter_title_ = title;
  matrix_->mark(filter.guess ? filter.truth.value_or(-1) : -1, filter.guess.value_or(-1));
  for (HistogramView* view : {confidences_, errors_}) view->mark(filter.bar);
  back_->setVisible(filter.truth || filter.bar);
  show_selection();
}

void ResultDetails::show_selection() {
  if (scored_.empty()) return;
  select_job_->replace([scored = scored_, filter = filter_](const Call&) { return scored.select(filter); },
                       [this](SampleTable found) {
                         samples_->set_placeholder(filter_.only_mistakes ? tr("Every sample got its right class.")
                                                                         : tr("There is no such sample."));
                         samples_->show_samples(filter_title_, std::move(found));
                       });
}

}  // namespace ty::ui
