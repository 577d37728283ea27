#include "widgets/datasets/data_preview.h"

#include <QCoreApplication>

#include "widgets/common/text.h"
#include "widgets/datasets/preview_table.h"
#include "widgets/pictures/gallery.h"

namespace ty::ui {

DataPreview::DataPreview() : table_(new PreviewTable), gallery_(new Gallery("pictures", 72)) {
  gallery_->setAccessibleName(QCoreApplication::translate("DataPreview", "Pictures"));
  addWidget(table_);
  addWidget(gallery_);
}

void DataPreview::show_preview(const api::Preview& preview, const QString& placeholder) {
  std::vector<Tile> tiles;
  tiles.reserve(preview.pictures().size());
  for (const api::Picture& picture : preview.pictures()) {
    tiles.push_back(
        {.picture = to_image(picture), .caption = to_qt(picture.caption()), .tip = to_qt(picture.caption())});
  }
  gallery_->show_tiles(tiles);
  table_->show_preview(preview);
  table_->set_placeholder(placeholder);
  setCurrentWidget(tiles.empty() ? static_cast<QWidget*>(table_) : gallery_);
}

}  // namespace ty::ui
