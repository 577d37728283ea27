#include "widgets/common/figures.h"

#include <QPainter>
#include <algorithm>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace ty::ui {

void draw_bar(QPainter& painter, const QRectF& track, double fraction, const QColor& colour) {
  const double corner = track.height() / 2;
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(tokens().line);
  painter.drawRoundedRect(track, corner, corner);
  if (!(fraction > 0)) return;
  QRectF filled = track;
  filled.setWidth(std::max(track.height(), track.width() * std::min(fraction, 1.0)));
  painter.setBrush(colour);
  painter.drawRoundedRect(filled, corner, corner);
}

Meter::Meter() {
  setFixedHeight(6);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Meter::show_fraction(double fraction, Tone tone) {
  fraction_ = fraction;
  tone_ = tone;
  update();
}

void Meter::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  draw_bar(painter, rect(), fraction_, colour_.isValid() ? colour_ : tokens().of(tone_));
}

Figure::Figure(const QString& caption, TextSize size)
    : caption_(new ElidedLabel(Tone::quiet, TextSize::small)),
      value_(make_label(no_value(), Tone::plain, size, true)),
      note_(new ElidedLabel(Tone::quiet, TextSize::small)) {
  set_caption(caption);
  // Puts the note on the value's baseline.
  QBoxLayout* note_box = column(0, {{}, note_});
  note_box->setContentsMargins(0, 0, 0, value_->fontMetrics().descent() - note_->fontMetrics().descent());
  setLayout(column(0, {caption_, row(8, {value_, {note_box, 1}})}));
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Figure::set_caption(const QString& caption) { caption_->setText(caption); }

void Figure::show_value(const QString& value, const QString& note) {
  value_->setText(value);
  note_->setText(note);
}

CardButton::CardButton(const QString& title, const QString& help) {
  set_look(this, "card");
  setAccessibleName(title);
  setAccessibleDescription(help);
  setCursor(Qt::PointingHandCursor);
  setFocusPolicy(Qt::TabFocus);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  QBoxLayout* lines = column(4, {make_heading(title)});
  if (!help.isEmpty()) lines->addLayout(column(0, {make_note(help), {}}), 1);
  lines->setContentsMargins(16, 12, 16, 12);
  setLayout(lines);
  for (QWidget* child : findChildren<QWidget*>()) child->setAttribute(Qt::WA_TransparentForMouseEvents);
}

QSize CardButton::sizeHint() const { return layout()->sizeHint(); }

QSize CardButton::minimumSizeHint() const { return layout()->minimumSize(); }

}  // namespace ty::ui
