#pragma once

#include <QImage>
#include <QListWidget>
#include <vector>

namespace ty::ui {

/// Takes rows of grey bytes, or of red, green and blue ones. The image is null if it has no size.
QImage to_image(const void* pixels, int width, int height, int channels);
/// Takes any message with the fields of an api::Picture.
QImage to_image(const auto& picture) {
  return to_image(picture.pixels().data(), picture.width(), picture.height(), picture.channels());
}
/// As large as it fits in the middle of `room`, with round corners. A small picture keeps its pixels sharp.
void draw_picture(QPainter& painter, const QRect& room, const QImage& picture);

struct Tile {
  QImage picture;
  QString caption;
  QString note;  ///< A quiet second line.
  QString tip;
};

/// Pictures with captions, in rows that follow the width.
class Gallery : public QListWidget {
  Q_OBJECT
 public:
  Gallery(const char* name, int picture_side);
  void show_tiles(const std::vector<Tile>& tiles);
};

}  // namespace ty::ui
