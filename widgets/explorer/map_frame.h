#pragma once

#include <QImage>
#include <QPolygonF>
#include <optional>

#include "widgets/explorer/scene.h"

namespace ty::ui {

struct Camera {
  QPointF shift;  ///< In pixels.
  double zoom = 1;
  /// In radians, about the vertical axis and then about the horizontal one. A flat map ignores them.
  double yaw = 0.5;
  double pitch = 0.3;
};

/// The points as one camera sees them. Its cost is a pass over the points and one over the pixels.
class MapFrame {
 public:
  /// `passes` has a 1 for each point that is shown, and must stay until the next call.
  void set_view(const Places& places, std::span<const uint8_t> passes, const Camera& camera, QSize size);

  QPointF where(size_t row) const { return {x_[row], y_[row]}; }
  /// Whether so few are in view that each is drawn as a dot. Otherwise they make a picture of their density.
  bool sparse() const { return in_view_ <= kMostDots; }
  /// Dots of the colour `behind` lie under the others.
  void draw(QPainter& painter, std::span<const QRgb> colours, QRgb ground, QRgb behind = 0);

  std::optional<uint32_t> nearest(QPointF spot, float reach) const;
  std::vector<uint32_t> inside(const QPolygonF& outline) const;
  /// Returns the points in view, or none if there are more than that.
  std::vector<uint32_t> few_in_view(int64_t most) const;

 private:
  static constexpr int64_t kMostDots = 12'000;

  inline bool in_view(size_t row) const;
  void draw_dots(QPainter& painter, std::span<const QRgb> colours, QRgb ground, QRgb behind);
  void draw_density(QPainter& painter, std::span<const QRgb> colours, QRgb ground);
  void size_picture(QSize size);

  /// The sums of red, green and blue, and the count.
  using Bin = int32_t __attribute__((vector_size(16)));

  QSize size_;
  std::span<const uint8_t> passes_;
  std::vector<float> x_;
  std::vector<float> y_;
  int64_t in_view_ = 0;
  std::vector<Bin> bins_;
  QImage picture_;
};

}  // namespace ty::ui
