#include "widgets/predict/activation_view.h"

#include <QPainter>
#include <cmath>

#include "widgets/theme/theme.h"

namespace ty::ui {
namespace {

constexpr QRgb kBelowZero = 0xE69F00;

/// The number of columns that lets `count` tiles of that shape be largest.
int64_t best_columns(int64_t count, const QSize& tile, const QSize& room) {
  const auto scale = [&](int64_t columns) {
    const int64_t rows = (count + columns - 1) / columns;
    return std::min(room.width() / static_cast<double>(columns * tile.width()),
                    room.height() / static_cast<double>(rows * tile.height()));
  };
  int64_t best = 1;
  for (int64_t columns = 2; columns <= std::min<int64_t>(count, room.width()); ++columns) {
    if (scale(columns) >= scale(best)) best = columns;
  }
  return best;
}

}  // namespace

void ActivationView::show_layer(api::Inspection::Activations layer) {
  layer_ = std::move(layer);
  largest_ = 0;
  for (float& value : *layer_.mutable_values()) {
    if (!std::isfinite(value)) value = 0;
    largest_ = std::max(largest_, std::abs(value));
  }
  update();
}

QImage ActivationView::channel_image(int64_t channel, const QSize& size) const {
  QImage image(size, QImage::Format_ARGB32);
  const QRgb above_zero = tokens().accent.rgb();
  const float* value = layer_.values().data() + channel * size.width() * size.height();
  for (int y = 0; y < size.height(); ++y) {
    for (int x = 0; x < size.width(); ++x, ++value) {
      const QRgb hue = *value < 0 ? kBelowZero : above_zero;
      const float strength = largest_ > 0 ? std::pow(std::abs(*value) / largest_, 0.7F) : 0;
      image.setPixel(x, y, qRgba(qRed(hue), qGreen(hue), qBlue(hue), static_cast<int>(255 * strength)));
    }
  }
  return image;
}

void ActivationView::paintEvent(QPaintEvent* /*event*/) {
  if (layer_.values().empty()) return;
  const std::vector<int64_t> shape(layer_.shape().begin(), layer_.shape().end());
  const QSize tile =
      shape.size() < 2 ? QSize(1, 1) : QSize(static_cast<int>(shape.back()), static_cast<int>(shape[shape.size() - 2]));
  const int64_t area = int64_t{tile.width()} * tile.height();
  const int64_t count = std::ssize(layer_.values()) / area;
  const int64_t columns = best_columns(count, tile, size());
  const int64_t rows = (count + columns - 1) / columns;
  const QSizeF room(width() / static_cast<double>(columns), height() / static_cast<double>(rows));
  const double widest = area == 1 ? 48 : 240;
  const QSizeF pitch = QSizeF(tile).scaled(room.boundedTo({widest, widest}), Qt::KeepAspectRatio);
  const double gap = std::min(4.0, std::floor(std::min(pitch.width(), pitch.height()) / 8));

  QPainter painter(this);
  for (int64_t channel = 0; channel < count; ++channel) {
    const auto [down, across] = std::lldiv(channel, columns);
    const QRectF place(static_cast<double>(across) * pitch.width(), static_cast<double>(down) * pitch.height(),
                       pitch.width() - gap, pitch.height() - gap);
    painter.fillRect(place, tokens().page);
    painter.drawImage(place, channel_image(channel, tile));
  }
}

}  // namespace ty::ui
