#include "widgets/results/class_results.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/pictures/gallery.h"
#include "widgets/results/confusion_matrix.h"
#include "widgets/run/metrics_view.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

/// Samples that are sentences get the room of the confidence, which their order shows.
std::vector<Column> mistake_columns(bool are_sentences) {
  const int class_width = are_sentences ? 96 : 0;
  std::vector<Column> columns = {{ClassResults::tr("Sample")},
                                 {ClassResults::tr("True class"), class_width},
                                 {ClassResults::tr("Predicted"), class_width}};
  if (!are_sentences) columns.push_back({ClassResults::tr("Confidence"), 96, true});
  return columns;
}

}  // namespace

ClassResults::ClassResults(const api::ModelList& models)
    : basis_(new ElidedLabel(Tone::quiet, TextSize::small)),
      verdict_(named("class_verdict", make_paragraph({}, Tone::plain))),
      metrics_(new MetricsView(models, 3)),
      matrix_(named("confusion", new ConfusionMatrix)),
      hint_(new ElidedLabel(Tone::quiet, TextSize::small)),
      scores_(new Table("class_scores", {{tr("Class")},
                                         {tr("Samples"), 80, true},
                                         {tr("Precision"), 88, true},
                                         {tr("Recall"), 72, true},
                                         {tr("F1"), 72, true}})),
      pictures_(new Gallery("mistake_pictures", 76)),
      rows_(new Table("mistake_rows", mistake_columns(false))) {
  pictures_->setAccessibleName(tr("Worst mistakes"));
  rows_->set_placeholder(tr("Every sample got its right class."));
  all_classes_ = make_button("all_classes", tr("Show all"), ButtonLook::flat, [this] { scores_->clearSelection(); });
  basis_->setAlignment(Qt::AlignRight);
  basis_->setContentsMargins(0, 0, 8, 0);
  QBoxLayout* tools =
      row(0, {{},
              make_button("evaluate", tr("Evaluate…"), ButtonLook::flat, [this] { emit evaluate_requested(); }),
              make_button("predict", tr("Score a file…"), ButtonLook::flat, [this] { emit predict_requested(); })});
  QFrame* summary = make_card(column(16, {verdict_, row(16, {{metrics_, 1}, column(0, {basis_, tools, {}})})}));
  summary->layout()->setContentsMargins(16, 12, 8, 8);

  const auto card = [](std::initializer_list<Item> head, QLayout* content) {
    return make_card(column(0, {make_card_header(head), {content, 1}}), 8);
  };
  QBoxLayout* drawing = with_margins({0, 0, 8, 8}, column(0, {{matrix_, 1}}));
  QFrame* confusion = card({make_heading(tr("Confusion matrix")), {hint_, 1}, all_classes_}, drawing);
  QFrame* mistakes = card({make_heading(tr("Worst mistakes")), {}}, column(0, {pictures_, rows_}));
  mistakes->setMinimumHeight(184);
  details_ = make_box(column(16, {{make_card(column(0, {scores_}), 8), 3}, {mistakes, 2}}));
  for (QWidget* half : std::initializer_list<QWidget*>{confusion, details_}) {
    half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  }
  setLayout(column(16, {summary, {row(16, {{confusion, 1}, {details_, 1}}), 1}}));

  connect(scores_, &Table::selection_changed, this, &ClassResults::follow_selection);
  connect(matrix_, &ConfusionMatrix::class_clicked, this,
          [this](int place) { scores_->select(QString::number(place)); });
}

void ClassResults::show_results(const QString& basis, const api::Evaluation& result) {
  const api::ClassReport& report = result.classes();
  basis_->setText(basis);
  show_text(verdict_, translated(result.run().verdict()));
  std::map<std::string, double> metrics = metrics_of(result.metrics());
  metrics.erase("loss");
  metrics_->show_metrics(metrics);
  scores_->clearSelection();
  matrix_->show_report(report);
  show_scores(report);
  show_mistakes(report);
  follow_selection();
}

void ClassResults::set_compact(bool compact) { details_->setHidden(compact); }

void ClassResults::show_scores(const api::ClassReport& report) {
  const auto score = [](double value) { return Cell{QString::number(value, 'f', 3), value}; };
  std::vector<Row> rows;
  rows.reserve(report.classes().size());
  for (const api::ClassReport::Scores& one : report.classes()) {
    Row line{
        QString::number(rows.size()),
        {{to_qt(one.name())}, integer_cell(one.rows()), score(one.precision()), score(one.recall()), score(one.f1())}};
    // Without samples there is nothing to recall.
    if (one.rows() == 0) std::fill(line.cells.begin() + 3, line.cells.end(), Cell{no_value(), -1.0, Tone::quiet});
    rows.push_back(std::move(line));
  }
  scores_->set_rows(rows);
  // A few classes leave their room to the mistakes.
  scores_->parentWidget()->setMaximumHeight((static_cast<int>(rows.size()) + 2) * kControlHeight);
}

void ClassResults::show_mistakes(const api::ClassReport& report) {
  const bool are_sentences = std::ranges::any_of(report.mistakes(), [](const api::ClassReport::Mistake& mistake) {
    return std::ranges::count(mistake.sample(), ' ') >= 3 || mistake.sample().size() > 40;
  });
  std::vector<Tile> tiles;
  std::vector<Row> rows;
  for (const api::ClassReport::Mistake& mistake : report.mistakes()) {
    const QString sample = to_qt(mistake.sample());
    const QString truth = to_qt(report.classes()[mistake.truth()].name());
    const QString guess = to_qt(report.classes()[mistake.guess()].name());
    const QString confidence = share_text(mistake.confidence());
    rows.push_back({QString::number(rows.size()), {{sample}, {truth}, {guess}, {confidence, mistake.confidence()}}});
    if (are_sentences) rows.back().cells.pop_back();
    if (mistake.pixels().empty()) continue;
    tiles.push_back({to_image(mistake), truth, tr("as %1").arg(guess),
                     tr("%1\nIt is “%2”, and was predicted as “%3” with %4.").arg(sample, truth, guess, confidence)});
  }
  pictures_->show_tiles(tiles);
  rows_->set_columns(mistake_columns(are_sentences));
  rows_->set_rows(rows);
  pictures_->setHidden(tiles.empty());
  rows_->setVisible(tiles.empty());
  rows_->setHeaderHidden(rows.empty());
}

void ClassResults::follow_selection() {
  const QString key = scores_->selected_key();
  matrix_->choose(key.isEmpty() ? -1 : key.toInt());
  all_classes_->setVisible(matrix_->narrowed());
  hint_->setText(matrix_->is_map() ? tr("Choose a class to see what it is confused with.") : QString());
}

}  // namespace ty::ui
