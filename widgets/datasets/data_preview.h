#pragma once

#include <QStackedWidget>

#include "engine/service/datasets.pb.h"

namespace ty::ui {

class Gallery;
class PreviewTable;

/// The start of a source: its pictures if it has any ("pictures"), else its first rows ("preview").
class DataPreview : public QStackedWidget {
 public:
  DataPreview();
  /// `placeholder` stands in for a preview with nothing to show.
  void show_preview(const api::Preview& preview, const QString& placeholder = {});
  PreviewTable& table() const { return *table_; }

 private:
  PreviewTable* table_;
  Gallery* gallery_;
};

}  // namespace ty::ui
