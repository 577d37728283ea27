#pragma once

#include <QPushButton>

#include "widgets/theme/theme.h"

class QLabel;

namespace ty::ui {

/// Draws a rounded bar that is filled to `fraction`.
void draw_bar(QPainter& painter, const QRectF& track, double fraction, const QColor& colour);

/// A thin bar, for progress or for how much of something is taken.
class Meter : public QWidget {
 public:
  Meter();
  void show_fraction(double fraction, Tone tone = Tone::accent);
  void set_colour(const QColor& colour) { colour_ = colour; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  double fraction_ = 0;
  Tone tone_ = Tone::accent;
  QColor colour_;
};

/// A number under its caption. Its width does not follow the number, so live ones stand still.
class Figure : public QWidget {
 public:
  explicit Figure(const QString& caption, TextSize size = TextSize::large);
  void set_caption(const QString& caption);
  /// The note is small, and follows the value on its line.
  void show_value(const QString& value, const QString& note = {});

 private:
  QLabel* caption_;
  QLabel* value_;
  QLabel* note_;
};

/// A card that can be clicked: a title and a few lines about it.
class CardButton : public QPushButton {
 public:
  CardButton(const QString& title, const QString& help);
  QSize sizeHint() const override;
  QSize minimumSizeHint() const override;
};

}  // namespace ty::ui
