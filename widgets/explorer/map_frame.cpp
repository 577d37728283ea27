#include "widgets/explorer/map_frame.h"

#include <QPainter>
#include <cmath>

namespace ty::ui {
namespace {

using Floats = float __attribute__((vector_size(16)));
constexpr int kCount = 3;

/// `cover` runs from 0 to 256.
QRgb blend(QRgb under, QRgb over, uint32_t cover) {
  const uint32_t outer = ((under & 0xFF00FF) * (256 - cover) + (over & 0xFF00FF) * cover) >> 8 & 0xFF00FF;
  return 0xFF000000 | outer | (((under & 0xFF00) * (256 - cover) + (over & 0xFF00) * cover) >> 8 & 0xFF00);
}

}  // namespace

void MapFrame::set_view(const Places& places, std::span<const uint8_t> passes, const Camera& camera, QSize size) {
  size_ = size;
  passes_ = passes;
  x_.resize(places.size());
  y_.resize(places.size());
  const double scale = camera.zoom * (places.is_3d() ? 0.36 : 0.45) * std::min(size.width(), size.height());
  const double yaw = places.is_3d() ? camera.yaw : 0;
  const double pitch = places.is_3d() ? camera.pitch : 0;
  const auto project = [&](std::vector<float>& to, float middle, float by_x, float by_y, float by_z) {
    const float* x = places.axes[0].data();
    const float* y = places.axes[1].data();
    const float* z = places.is_3d() ? places.axes[2].data() : y;
    for (size_t row = 0; row < to.size(); ++row) to[row] = middle + by_x * x[row] + by_y * y[row] + by_z * z[row];
  };
  project(x_, size.width() / 2.0 + camera.shift.x(), scale * std::cos(yaw), 0, scale * std::sin(yaw));
  project(y_, size.height() / 2.0 + camera.shift.y(), -scale * std::sin(yaw) * std::sin(pitch),
          -scale * std::cos(pitch), scale * std::cos(yaw) * std::sin(pitch));
  uint32_t count = 0;
  for (size_t row = 0; row < x_.size(); ++row) count += in_view(row) ? 1 : 0;
  in_view_ = count;
}

inline bool MapFrame::in_view(size_t row) const {
  const float x = x_[row];
  const float y = y_[row];
  // This has no branches, since with half of the points in view the processor would mispredict them.
  return (int{passes_[row]} & int{x >= 0} & int{x < static_cast<float>(size_.width())} & int{y >= 0} &
          int{y < static_cast<float>(size_.height())}) != 0;
}

void MapFrame::draw(QPainter& painter, std::span<const QRgb> colours, QRgb ground, QRgb behind) {
  if (size_.isEmpty()) return;
  sparse() ? draw_dots(painter, colours, ground, behind) : draw_density(painter, colours, ground);
}

void MapFrame::size_picture(QSize size) {
  if (picture_.size() != size) picture_ = QImage(size, QImage::Format_RGB32);
}

void MapFrame::draw_dots(QPainter& painter, std::span<const QRgb> colours, QRgb ground, QRgb behind) {
  const auto ratio = static_cast<float>(painter.device()->devicePixelRatioF());
  size_picture(size_ * ratio);
  picture_.fill(ground);
  const float radius = ratio * std::clamp(160 / std::sqrt(static_cast<float>(in_view_ + 1)), 1.7F, 4.5F);
  std::vector<uint32_t> rows = few_in_view(kMostDots);
  std::ranges::stable_partition(rows, [&](uint32_t row) { return colours[row] == behind; });
  for (const uint32_t row : rows) {
    const float x = x_[row] * ratio;
    const float y = y_[row] * ratio;
    for (int line = std::max(0, static_cast<int>(y - radius - 1)); line < picture_.height() && line < y + radius + 1;
         ++line) {
      auto* pixels = reinterpret_cast<QRgb*>(picture_.scanLine(line));
      for (int column = std::max(0, static_cast<int>(x - radius - 1));
           column < picture_.width() && column < x + radius + 1; ++column) {
        const float off_x = column + 0.5F - x;
        const float off_y = line + 0.5F - y;
        const float cover = std::clamp(radius + 0.5F - std::sqrt(off_x * off_x + off_y * off_y), 0.0F, 1.0F);
        pixels[column] = blend(pixels[column], colours[row], static_cast<uint32_t>(cover * 215));
      }
    }
  }
  painter.drawImage(QRect({}, size_), picture_);
}

void MapFrame::draw_density(QPainter& painter, std::span<const QRgb> colours, QRgb ground) {
  const bool large = size_.width() * size_.height() > 1'000'000;
  // Single pixels would look like dust unless there are many points to each.
  const int halved = in_view_ < 250'000 || large ? 1 : 0;
  const int width = (size_.width() + halved) >> halved;
  const int height = (size_.height() + halved) >> halved;
  bins_.assign(static_cast<size_t>(width) * height, Bin{});
  // The points go in batches, so that the bins are worked out in vector registers and their cache misses overlap.
  std::array<int, 512> bin_of = {};
  std::array<uint16_t, 512> shown = {};
  for (size_t first = 0; first < x_.size(); first += bin_of.size()) {
    const size_t count = std::min(bin_of.size(), x_.size() - first);
    for (size_t at = 0; at < count; ++at) {
      const auto pixel = [&](float place) {
        return static_cast<int>(place > 0 ? (place < 16384 ? place : 16384.0F) : 0.0F) >> halved;
      };
      bin_of[at] = (pixel(y_[first + at]) * width + pixel(x_[first + at])) | (int{in_view(first + at)} - 1);
    }
    size_t kept = 0;
    for (size_t at = 0; at < count; ++at) {
      shown[kept] = at;
      kept += bin_of[at] < 0 ? 0 : 1;
    }
    for (const uint16_t at : std::span(shown).first(kept)) __builtin_prefetch(&bins_[bin_of[at]]);
    for (const uint16_t at : std::span(shown).first(kept)) {
      const QRgb colour = colours[first + at];
      bins_[bin_of[at]] += Bin{qRed(colour), qGreen(colour), qBlue(colour), 1};
    }
  }
  // A bin is opaque once it holds one and a half times the mean count.
  const auto filled = std::ranges::count_if(bins_, [](const Bin& bin) { return bin[kCount] > 0; });
  const double opaque = 1.5 * static_cast<double>(in_view_) / static_cast<double>(filled);
  std::vector<uint32_t> covers(static_cast<size_t>(opaque) + 2, 256);
  covers[0] = 0;
  for (size_t count = 1; count + 1 < covers.size(); ++count)
    covers[count] = static_cast<uint32_t>(64 + 192 * std::log1p(count) / std::log1p(opaque));

  size_picture({width, height});
  auto* pixels = reinterpret_cast<QRgb*>(picture_.bits());
  for (size_t at = 0; at < bins_.size(); ++at) {
    const Bin bin = bins_[at];
    // An empty bin has no cover. Testing for that would cost more than the division.
    const auto mean =
        __builtin_convertvector(__builtin_convertvector(bin, Floats) / (static_cast<float>(bin[kCount]) + 1e-6F), Bin);
    pixels[at] =
        blend(ground, mean[0] << 16 | mean[1] << 8 | mean[2], covers[std::min<size_t>(bin[kCount], covers.size() - 1)]);
  }
  painter.setRenderHint(QPainter::SmoothPixmapTransform, !large);
  painter.drawImage(QRect(0, 0, width << halved, height << halved), picture_);
}

std::optional<uint32_t> MapFrame::nearest(QPointF spot, float reach) const {
  std::optional<uint32_t> found;
  float least = reach * reach;
  for (size_t row = 0; row < x_.size(); ++row) {
    const float x = x_[row] - static_cast<float>(spot.x());
    const float y = y_[row] - static_cast<float>(spot.y());
    if (x * x + y * y >= least || passes_[row] == 0) continue;
    least = x * x + y * y;
    found = row;
  }
  return found;
}

std::vector<uint32_t> MapFrame::inside(const QPolygonF& outline) const {
  QImage mask(size_, QImage::Format_Alpha8);
  mask.fill(0);
  QPainter painter(&mask);
  painter.setPen(Qt::NoPen);
  painter.setBrush(Qt::black);
  painter.drawPolygon(outline, Qt::WindingFill);
  painter.end();
  std::vector<uint32_t> rows;
  for (size_t row = 0; row < x_.size(); ++row) {
    if (in_view(row) && mask.constScanLine(static_cast<int>(y_[row]))[static_cast<int>(x_[row])] != 0)
      rows.push_back(row);
  }
  return rows;
}

std::vector<uint32_t> MapFrame::few_in_view(int64_t most) const {
  std::vector<uint32_t> rows;
  for (size_t row = 0; in_view_ <= most && row < x_.size(); ++row) {
    if (in_view(row)) rows.push_back(row);
  }
  return rows;
}

}  // namespace ty::ui
