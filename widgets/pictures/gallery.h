#pragma once

#include <QImage>
#include <QListWidget>
#include <vector>

#include "engine/core/picture.h"

namespace ty::ui {

/// Null for an empty thumbnail.
QImage to_image(const Thumbnail& picture);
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
