#include "widgets/common/banner.h"

#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/common/job.h"
#include "widgets/common/text.h"
#include "widgets/theme/icons.h"

namespace ty::ui {

Banner::Banner(Kind kind)
    : kind_(kind), answers_(row(8)), icon_(new QPushButton), message_(make_paragraph({}, Tone::plain)) {
  set_look(this, "banner");
  set_look(icon_, "icon");
  icon_->setAttribute(Qt::WA_TransparentForMouseEvents);
  icon_->setFocusPolicy(Qt::NoFocus);
  message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  message_->setContentsMargins(0, 4, 4, 4);
  button_ = make_button("remedy", {}, ButtonLook::plain, [this] {
    const Remedy remedy = remedy_;
    if (kind_ == Kind::passing) dismiss();
    remedy.apply();
  });
  QBoxLayout* line = row(4, {icon_, {message_, 1}, button_});
  if (kind == Kind::passing) line->addWidget(make_icon_button("close", tr("Dismiss"), [this] { dismiss(); }));
  setLayout(with_margins({4, 4, 4, 4}, column(0, {line, answers_})));
  hide();
}

void Banner::show_message(Tone tone, const QString& message, Remedy remedy) {
  remedy_ = std::move(remedy);
  clear_layout(answers_);
  answers_->setContentsMargins({});
  set_tone(this, tone);
  icon_->setIcon(line_icon(tone == Tone::good ? "check" : (tone >= Tone::warning ? "warning" : "info"), tone));
  message_->setText(message);
  button_->setText(remedy_.label);
  button_->setVisible(!remedy_.label.isEmpty());
  setHidden(message.isEmpty());
}

void Banner::show_failure(const api::Failure& failure, const Retry& retry) {
  const bool asks = retry && failure.kind() == api::Failure::QUESTION;
  show_message(asks ? Tone::accent : Tone::bad, describe(failure));
  if (!retry || failure.answers().empty()) return;
  for (const api::Failure::Answer& answer : failure.answers()) {
    const std::string name = "answer_" + answer.value();
    answers_->addWidget(
        make_button(name.c_str(), plain_caption(translated(answer.label())), ButtonLook::plain, [=, this] {
          dismiss();
          retry(answer.key(), answer.value());
        }));
  }
  answers_->addStretch();
  arrange_answers();
}

void Banner::show_failures_of(const Job* job, const Retry& retry) {
  connect(job, &Job::failed, this,
          [this, retry](const QString&, const api::Failure& failure) { show_failure(failure, retry); });
}

void Banner::resizeEvent(QResizeEvent* /*event*/) { arrange_answers(); }

void Banner::arrange_answers() {
  if (answers_->count() == 0) return;
  const int indent = icon_->sizeHint().width() + 4;
  int needed = indent + 16;
  for (int at = 0; at < answers_->count(); ++at) {
    if (const QWidget* answer = answers_->itemAt(at)->widget())
      needed += answer->sizeHint().width() + answers_->spacing();
  }
  const bool stacked = needed > std::min(width(), parentWidget() != nullptr ? parentWidget()->width() : width());
  answers_->setDirection(stacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
  answers_->setContentsMargins(stacked ? 4 : indent, 4, 4, 4);
}

void Banner::dismiss() { show_message(Tone::quiet, {}); }

QString Banner::message() const { return message_->text(); }

BusyBar::BusyBar(Job* job) {
  auto* stage = new ElidedLabel(Tone::quiet, TextSize::small);
  auto* meter = new Meter;
  QPushButton* cancel = make_button("cancel_work", tr("Cancel"), ButtonLook::plain, [job] { job->cancel(); });
  setLayout(row(16, {{column(4, {{}, stage, meter, {}}), 1}, cancel}));
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  const auto show_stage = [stage, meter](const QString& text, double fraction) {
    stage->setText(text);
    meter->show_fraction(fraction);
  };
  connect(job, &Job::progressed, this, show_stage);
  connect(job, &Job::busy_changed, this, [this, show_stage](bool busy) {
    show_stage(tr("Working…"), 0);
    setVisible(busy);
  });
  hide();
}

}  // namespace ty::ui
