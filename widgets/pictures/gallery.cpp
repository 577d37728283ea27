#include "widgets/pictures/gallery.h"

#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace ty::ui {
namespace {

constexpr int kPictureRole = Qt::UserRole;
constexpr int kNoteRole = Qt::UserRole + 1;
constexpr int kTileMargin = 8;

class TileDelegate : public QStyledItemDelegate {
 public:
  TileDelegate(int side, QObject* parent) : QStyledItemDelegate(parent), side_(side) {}

  QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
    const int lines = index.data(kNoteRole).toString().isEmpty() ? 1 : 2;
    return {side_ + 2 * kTileMargin, side_ + 2 * kTileMargin + lines * QFontMetrics(font_of(TextSize::small)).height()};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    painter->save();
    const QRect square(option.rect.topLeft() + QPoint(kTileMargin, kTileMargin), QSize(side_, side_));
    draw_picture(*painter, square, index.data(kPictureRole).value<QImage>());
    if (option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_Selected)) {
      painter->setPen(tokens().accent);
      painter->drawRoundedRect(option.rect.adjusted(2, 2, -2, -1), 4, 4);
    }
    painter->setFont(font_of(TextSize::small));
    const QFontMetrics letters = painter->fontMetrics();
    QRect line(option.rect.left() + 2, square.bottom() + 4, option.rect.width() - 4, letters.height());
    for (const int role : {int{Qt::DisplayRole}, kNoteRole}) {
      painter->setPen(role == kNoteRole ? tokens().quiet : tokens().text);
      painter->drawText(line, Qt::AlignCenter | Qt::TextSingleLine,
                        letters.elidedText(index.data(role).toString(), Qt::ElideRight, line.width()));
      line.translate(0, letters.height());
    }
    painter->restore();
  }

 private:
  int side_;
};

}  // namespace

QImage to_image(const void* pixels, int width, int height, int channels) {
  const QImage::Format format = channels == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888;
  return QImage(static_cast<const uchar*>(pixels), width, height, qsizetype{width} * channels, format)
      .convertToFormat(QImage::Format_RGB32);
}

void draw_picture(QPainter& painter, const QRect& room, const QImage& picture) {
  if (picture.isNull()) return;
  QRect place({}, picture.size().scaled(room.size(), Qt::KeepAspectRatio));
  place.moveCenter(room.center());
  QPainterPath outline;
  outline.addRoundedRect(place, 4, 4);
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setRenderHint(QPainter::SmoothPixmapTransform, place.width() < 2 * picture.width());
  painter.setClipPath(outline, Qt::IntersectClip);
  painter.drawImage(place, picture);
  painter.restore();
}

Gallery::Gallery(const char* name, int picture_side) {
  setObjectName(name);
  set_look(this, "gallery");
  setViewMode(IconMode);
  setMovement(Static);
  setResizeMode(Adjust);
  setSelectionMode(NoSelection);
  setFocusPolicy(Qt::TabFocus);
  setUniformItemSizes(true);
  setVerticalScrollMode(ScrollPerPixel);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setItemDelegate(new TileDelegate(picture_side, this));
}

void Gallery::show_tiles(const std::vector<Tile>& tiles) {
  clear();
  for (const Tile& tile : tiles) {
    auto* entry = new QListWidgetItem(tile.caption);
    entry->setData(kPictureRole, tile.picture);
    entry->setData(kNoteRole, tile.note);
    entry->setToolTip(plain_tooltip(tile.tip));
    addItem(entry);
  }
}

}  // namespace ty::ui
