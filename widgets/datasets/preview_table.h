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
  /// From now on, a click on the title of a table's column offers the types.
  void offer_types();

 signals:
  /// The new values of those import options.
  void types_chosen(const std::string& numbers, const std::string& categories);

 private:
  void show_type_menu(int column);

  bool offers_types_ = false;
  std::vector<std::string> names_;
  /// What the options say of each column, if the types are on offer.
  std::vector<std::string_view> given_types_;
};

}  // namespace ty::ui
