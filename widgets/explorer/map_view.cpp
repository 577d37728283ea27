#include "widgets/explorer/map_view.h"

#include <QKeyEvent>
#include <QWheelEvent>
#include <cmath>

#include "widgets/common/text.h"
#include "widgets/pictures/gallery.h"
#include "widgets/theme/theme.h"

namespace ty::ui {
namespace {

constexpr float kPointerReach = 10;

}  // namespace

MapView::MapView() {
  setObjectName("map");
  setAccessibleName(tr("Map"));
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  setAttribute(Qt::WA_OpaquePaintEvent);
}

void MapView::show_contents(MapContents contents) {
  if (contents_.scene && contents_.scene->places.size() != contents.scene->places.size()) marked_ = highlighted_ = {};
  free_elsewhere(std::exchange(contents_, std::move(contents)));
  legend_.clear();
  paled_.clear();
  camera_moved();
}

void MapView::show_all() {
  camera_ = {};
  camera_moved();
}

void MapView::begin_lasso() {
  wants_lasso_ = true;
  setCursor(Qt::CrossCursor);
  setFocus();
}

void MapView::end_lasso() {
  wants_lasso_ = false;
  lasso_.clear();
  unsetCursor();
  update();
}

void MapView::mark(const std::vector<uint32_t>& rows) {
  marked_ = rows;
  if (!rows.empty() && !QRectF(rect()).contains(where(rows.front())))
    drag_by(QRectF(rect()).center() - where(rows.front()), false);
  update();
}

void MapView::highlight(const std::vector<uint32_t>& rows) {
  highlighted_ = rows;
  paled_.clear();
  update();
}

QPointF MapView::where(uint32_t row) { return frame().where(row); }

QString MapView::hover_text() const {
  if (!hovered_) return {};
  const PointSet& points = contents_.scene->points;
  const PointColumn* label = points.column(PointColumn::Role::label);
  const PointColumn* coloured = points.column(contents_.colouring->column);
  const QString value = coloured != label ? value_text(*coloured, *hovered_) : QString();
  return dotted({contents_.scene->caption(*hovered_), label != nullptr ? value_text(*label, *hovered_) : QString(),
                 value.isEmpty() ? value : contents_.colouring->title + ": " + value});
}

const LegendLine* MapView::legend_line_at(QPointF spot) const {
  const auto found =
      std::ranges::find_if(legend_, [&](const LegendLine& line) { return line.room.contains(spot.toPoint()); });
  return found == legend_.end() ? nullptr : &*found;
}

MapFrame& MapView::frame() {
  if (contents_.scene && std::exchange(frame_is_stale_, false))
    frame_.set_view(contents_.scene->places, contents_.filtered->passes, camera_, size());
  return frame_;
}

void MapView::camera_moved() {
  frame_is_stale_ = true;
  hover(std::nullopt);
  update();
}

void MapView::drag_by(QPointF pixels, bool turning) {
  constexpr double kRadiansPerPixel = 0.008;
  if (turning && contents_.scene && contents_.scene->places.is_3d()) {
    camera_.yaw += kRadiansPerPixel * pixels.x();
    camera_.pitch = std::clamp(camera_.pitch + kRadiansPerPixel * pixels.y(), -1.57, 1.57);
  } else {
    camera_.shift += pixels;
  }
  camera_moved();
}

void MapView::zoom_about(QPointF spot, double factor) {
  const double zoom = std::clamp(camera_.zoom * factor, 0.05, 2000.0);
  const QPointF from_middle = spot - QRectF(rect()).center();
  camera_.shift = from_middle + (camera_.shift - from_middle) * (zoom / camera_.zoom);
  camera_.zoom = zoom;
  camera_moved();
}

void MapView::hover(std::optional<uint32_t> row) {
  if (std::exchange(hovered_, row) == row) return;
  hovered_picture_ = {};
  picture_job_->cancel();
  update();
  if (!row || !contents_.scene->points.has_pictures()) return;
  picture_job_->add(
      [scene = contents_.scene, row](const Progress&) {
        const Thumbnail picture = scene->points.picture(*row);
        return to_image(picture.pixels.data(), picture.width, picture.height, picture.channels);
      },
      [this](const QImage& picture) {
        hovered_picture_ = picture;
        update();
      });
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  if (!contents_.scene) return painter.fillRect(rect(), tokens().card);
  if (std::exchange(pale_, tokens().line.rgb()) != tokens().line.rgb()) paled_.clear();
  if (!highlighted_.empty() && paled_.empty()) {
    paled_.assign(contents_.colouring->colours.size(), pale_);
    for (const uint32_t row : highlighted_) paled_[row] = contents_.colouring->colours[row];
  }
  frame().draw(painter, highlighted_.empty() ? contents_.colouring->colours : paled_, tokens().card.rgb(),
               highlighted_.empty() ? contents_.colouring->behind : pale_);
  constexpr size_t kMostSpots = 2000;
  constexpr int kMostLegendEntries = 10, kWidestLegendEntry = 120;
  MapPainter overlay(painter, size());
  if (!frame().sparse() && highlighted_.size() <= kMostSpots) {
    QPolygonF spots;
    for (const uint32_t row : highlighted_) spots << where(row);
    overlay.draw_spots(spots);
  }
  legend_ = overlay.draw_legend(*contents_.colouring, {4, 4}, kMostLegendEntries, kWidestLegendEntry);
  std::vector<std::pair<QPointF, QString>> marks;
  marks.reserve(marked_.size());
  for (const uint32_t row : marked_) marks.emplace_back(where(row), contents_.scene->caption(row));
  overlay.draw_marks(marks);
  drawn_names_ = overlay.draw_names(contents_, frame(), camera_.zoom);
  overlay.draw_lasso(lasso_);
  if (hovered_) overlay.draw_hover(where(*hovered_), hover_text(), hovered_picture_);
  if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) overlay.draw_focus();
}

void MapView::resizeEvent(QResizeEvent* /*event*/) { camera_moved(); }
void MapView::leaveEvent(QEvent* /*event*/) { hover(std::nullopt); }

void MapView::mousePressEvent(QMouseEvent* event) {
  pressed_at_ = dragged_to_ = event->position();
  dragged_ = false;
  if (event->button() == Qt::LeftButton && (wants_lasso_ || event->modifiers().testFlag(Qt::ShiftModifier)))
    lasso_ = {pressed_at_};
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
  if (event->buttons() == Qt::NoButton) {
    const bool on_legend = legend_line_at(event->position()) != nullptr;
    if (!wants_lasso_) setCursor(on_legend ? Qt::PointingHandCursor : Qt::ArrowCursor);
    return hover(on_legend ? std::nullopt : frame().nearest(event->position(), kPointerReach));
  }
  dragged_ = dragged_ || (event->position() - pressed_at_).manhattanLength() > 3;
  if (!lasso_.isEmpty()) {
    lasso_ << event->position();
    hover(std::nullopt);
    update();
  } else if (dragged_) {
    drag_by(event->position() - std::exchange(dragged_to_, event->position()), event->buttons() == Qt::LeftButton);
  }
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
  const QPolygonF outline = lasso_;
  end_lasso();
  if (!contents_.scene || event->button() != Qt::LeftButton) return;
  if (dragged_) {
    if (outline.size() > 2) emit lassoed(frame().inside(outline));
  } else if (const LegendLine* line = legend_line_at(event->position())) {
    emit legend_clicked(LegendLine(*line));
  } else if (const std::optional<uint32_t> row = frame().nearest(event->position(), kPointerReach)) {
    emit picked(*row);
  } else {
    emit dismissed();
  }
}

void MapView::wheelEvent(QWheelEvent* event) {
  zoom_about(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
}

void MapView::keyPressEvent(QKeyEvent* event) {
  constexpr double kStride = 40;
  const int key = event->key();
  const auto stride = [&](int forth, int back) { return key == forth ? kStride : key == back ? -kStride : 0; };
  if (const QPointF pixels(stride(Qt::Key_Left, Qt::Key_Right), stride(Qt::Key_Up, Qt::Key_Down)); !pixels.isNull())
    return drag_by(pixels, !event->modifiers().testFlag(Qt::ShiftModifier));
  if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
    return zoom_about(QRectF(rect()).center(), key == Qt::Key_Minus ? 0.8 : 1.25);
  if (key == Qt::Key_Home) return show_all();
  if (key != Qt::Key_Escape) return QWidget::keyPressEvent(event);
  end_lasso();
  emit dismissed();
}

}  // namespace ty::ui
