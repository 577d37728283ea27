#include "widgets/predict/prediction_card.h"

#include <QTimer>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/pictures/gallery.h"
#include "widgets/predict/row_editor.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

constexpr size_t kMostWeights = 50;

QBoxLayout* with_room_below() {
  QBoxLayout* layout = column(0);
  layout->addStretch();
  return layout;
}

/// A short table takes only the room of its rows, and a long one scrolls.
void show_weights(Table* table, std::vector<Row> rows) {
  table->setHidden(rows.empty());
  table->setFixedHeight(static_cast<int>(std::min<size_t>(rows.size(), 4) + 1) * kControlHeight + 4);
  table->set_rows(std::move(rows));
}

}  // namespace

PredictionCard::PredictionCard(const Session& session, std::string run)
    : session_(session),
      run_(std::move(run)),
      pause_(new QTimer(this)),
      fields_(make_scroller(with_margins({8, 0, 8, 0}, with_room_below()))),
      picture_(make_label()),
      notices_(named("row_notices", new Banner(Banner::Kind::lasting))),
      prediction_(named("prediction", make_paragraph({}, Tone::plain, TextSize::heading))),
      confidence_(named("confidence", make_label({}, Tone::quiet))),
      probabilities_(new Table("probabilities", {{tr("Class")}, {tr("Probability"), 128, true}})),
      reasons_(new Table("reasons")) {
  constexpr int kTypingPauseMs = 200;
  setFixedWidth(328);
  prediction_->setFont(font_of(TextSize::heading, true));
  picture_->setAlignment(Qt::AlignCenter);
  for (Table* table : {probabilities_, reasons_}) table->make_passive();
  QLabel* title = make_heading(tr("Selected sample"));
  QBoxLayout* answer = with_margins({8, 4, 8, 0}, row(8, {{prediction_, 1}, confidence_}));
  set_card_layout(this,
                  column(4, {make_card_header({title, {}}),
                             {fields_, 1},
                             {picture_, 1},
                             make_hairline(),
                             notices_,
                             answer,
                             probabilities_,
                             reasons_}),
                  8);
  fields_->hide();
  show_summary({});
  notices_->show_failures_of(job_);
  connect(job_, &Job::failed, this, [this] { show_summary({}); });
  pause_->setSingleShot(true);
  pause_->setInterval(kTypingPauseMs);
  connect(pause_, &QTimer::timeout, this, &PredictionCard::predict_typed);
  form_job_->add(
      session_.request(&PredictionService::row_form, run_ref(run_)), [this, title](const api::RowForm& form) {
        if (!form.fields().empty()) {
          title->setText(tr("Try your own"));
          static_cast<QBoxLayout*>(fields_->widget()->layout())->insertWidget(0, editor_ = new RowEditor(form));
          connect(editor_, &RowEditor::edited, this, [this] {
            is_typed_ = true;
            job_->cancel();
            pause_->start();
          });
          fields_->show();
          picture_->hide();
        }
        emit form_read();
      });
  connect(form_job_, &Job::failed, this, &PredictionCard::form_read);
}

void PredictionCard::show_sample(const SampleTable& predictions, int64_t row) {
  is_typed_ = false;
  pause_->stop();
  if (editor_ == nullptr) {
    notices_->dismiss();
    return job_->replace([predictions, row](const Call&) { return summary_of(predictions, row); },
                         [this](const PredictionSummary& summary) { show_summary(summary); });
  }
  job_->replace([predictions, row](const Call&) { return predictions.cells(row); },
                [this, columns = predictions.columns](const std::vector<SampleCell>& cells) {
                  editor_->show_row(columns, cells);
                  predict_typed();
                });
}

void PredictionCard::show_first_sample(const SampleTable& predictions) {
  if (is_typed_) return predict_typed();
  if (predictions.rows > 0) show_sample(predictions, 0);
}

void PredictionCard::predict_typed() {
  api::PredictionRequest request = editor_->request();
  if (request.row().empty()) {
    job_->cancel();
    notices_->dismiss();
    return show_summary({});
  }
  *request.mutable_input()->mutable_run() = run_ref(run_, step_);
  request.mutable_input()->mutable_output()->set_with_shap(true);
  job_->replace([predict = session_.request(&PredictionService::predict, request)](
                    const Call& call) { return summary_of(predict(call), 0); },
                [this](const PredictionSummary& summary, const std::vector<Text>& notices) {
                  notices_->show_message(Tone::quiet, translated(notices));
                  show_summary(summary);
                });
}

void PredictionCard::show_summary(const PredictionSummary& summary) {
  const auto* number = std::get_if<double>(&summary.prediction);
  const auto* name = std::get_if<std::string>(&summary.prediction);
  const QString predicted = number != nullptr ? number_text(*number) : name != nullptr ? to_qt(*name) : QString();
  prediction_->setText(predicted.isEmpty() ? no_value() : predicted);
  show_text(confidence_, summary.confidence ? tr("%1 sure").arg(share_text(*summary.confidence)) : QString());
  const Thumbnail& picture = summary.picture;
  const QImage image = to_image(picture.pixels.data(), picture.width, picture.height, picture.channels);
  picture_->setPixmap(image.isNull() ? QPixmap()
                                     : QPixmap::fromImage(image.scaled(
                                           144, 144, Qt::KeepAspectRatio,
                                           image.width() < 72 ? Qt::FastTransformation : Qt::SmoothTransformation)));
  std::vector<Row> rows;
  for (const PredictionSummary::Weight& one : summary.probabilities) {
    if (summary.reasons.empty())
      rows.push_back({QString::number(rows.size()), {{to_qt(one.name)}, share_cell(one.value)}});
  }
  show_weights(probabilities_, std::move(rows));
  show_reasons(summary);
}

void PredictionCard::show_reasons(const PredictionSummary& summary) {
  constexpr QRgb kAgainst = 0xE69F00;
  std::vector<Row> rows;
  for (const PredictionSummary::Weight& one : summary.reasons) {
    if (rows.size() == kMostWeights) break;
    const QString value = editor_ != nullptr ? editor_->value_of(one.name).simplified() : QString();
    const double size = std::abs(one.value);
    const QString figure = size < 999.5 ? QString::number(size, 'g', 3) : count_text(size);
    const Cell effect{.text = (one.value < 0 ? "-" : "+") + figure,
                      .dot = one.value < 0 ? QColor(kAgainst) : QColor(),
                      .bar = std::abs(one.value / summary.reasons[0].value)};
    rows.push_back({QString::number(rows.size()),
                    {{value.isEmpty() ? to_qt(one.name) : to_qt(one.name) + " = " + value}, effect}});
  }
  reasons_->set_columns(
      {{summary.confidence ? tr("For and against") : tr("Raises and lowers")}, {tr("Effect"), 144, true}});
  show_weights(reasons_, std::move(rows));
}

}  // namespace ty::ui
