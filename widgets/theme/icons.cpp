#include "widgets/theme/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace ty::ui {
namespace {

class LineIconEngine : public QIconEngine {
 public:
  LineIconEngine(QByteArray svg, Tone tone) : svg_(std::move(svg)), tone_(tone) {}

  QIconEngine* clone() const override { return new LineIconEngine(svg_, tone_); }

  void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
    const QColor colour =
        mode == QIcon::Disabled ? tokens().line : tokens().of(state == QIcon::On ? Tone::accent : tone_);
    QSvgRenderer(QByteArray(svg_).replace("currentColor", colour.name().toLatin1())).render(painter, rect);
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap picture(size);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint(&painter, picture.rect(), mode, state);
    return picture;
  }

 private:
  QByteArray svg_;
  Tone tone_;
};

}  // namespace

QIcon line_icon(const QString& name, Tone tone) {
  QFile file(":/icons/" + name + ".svg");
  file.open(QIODevice::ReadOnly);
  return QIcon(new LineIconEngine(file.readAll(), tone));
}

}  // namespace ty::ui
