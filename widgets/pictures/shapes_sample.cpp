#include "widgets/pictures/shapes_sample.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPainterPath>
#include <array>

#include "engine/core/random.h"

namespace ty::ui {
namespace {

constexpr std::array kShapeNames{"circle", "cross", "square", "triangle"};
constexpr uint64_t kShapesSeed = 11;
constexpr int kShapePictures = 1600;
constexpr int kShapeSide = 32;

/// Within the square from -1 to 1.
QPainterPath shape_outline(std::string_view name) {
  QPainterPath path;
  path.setFillRule(Qt::WindingFill);
  if (name == "circle") path.addEllipse(QPointF(), 0.9, 0.9);
  if (name == "square") path.addRect(-0.8, -0.8, 1.6, 1.6);
  if (name == "triangle") path.addPolygon(QPolygonF({{0, -1}, {1, 0.8}, {-1, 0.8}}));
  if (name == "cross") {
    path.addRect(-1, -0.3, 2, 0.6);
    path.addRect(-0.3, -1, 0.6, 2);
  }
  return path;
}

QByteArray shape_png(std::string_view name, int number) {
  RandomStream random(kShapesSeed, 0, number);
  const auto between = [&random](float low, float high) { return low + (high - low) * unit_float(random.next().a); };
  const auto colour = [&between](float darkest, float lightest) {
    const float hue = between(0, 1);
    return QColor::fromHslF(hue, 0.6F, between(darkest, lightest));
  };
  QImage picture(kShapeSide, kShapeSide, QImage::Format_RGB32);
  picture.fill(colour(0.08F, 0.25F));
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  const float x = between(12, 20);
  painter.translate(x, between(12, 20));
  painter.rotate(between(-20, 20));
  const float radius = between(7, 12);
  painter.scale(radius, radius);
  painter.fillPath(shape_outline(name), colour(0.55F, 0.85F));
  painter.end();
  QBuffer encoded;
  picture.save(&encoded, "png");
  return encoded.data();
}

}  // namespace

api::SampleRequest shapes_sample(const Progress& progress) {
  api::SampleRequest sample;
  sample.set_source("shapes");
  sample.set_kind("images");
  for (int number = 0; number < kShapePictures; ++number) {
    progress.report(TY_TEXT("Generating the sample"), static_cast<double>(number) / kShapePictures);
    const char* name = kShapeNames[number % kShapeNames.size()];
    const QString path = QString("shapes/%1/%2/%3.png").arg(number % 5 == 0 ? "val" : "train", name).arg(number);
    (*sample.mutable_files())[path.toStdString()] = shape_png(name, number).toStdString();
  }
  return sample;
}

}  // namespace ty::ui
