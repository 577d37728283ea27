#pragma once

#include "engine/data/dataset.h"
#include "widgets/table/table.h"

namespace ty::ui {

/// A source's first rows, under what the reader takes each column for.
class PreviewTable : public Table {
  Q_OBJECT
 public:
  PreviewTable();
  void show_preview(const Preview& preview);
};

}  // namespace ty::ui
