#pragma once

#include "engine/service/datasets.pb.h"
#include "widgets/table/table.h"

namespace ty::ui {

/// A source's first rows, under what the reader takes each column for.
class PreviewTable : public Table {
  Q_OBJECT
 public:
  PreviewTable();
  void show_preview(const api::Preview& preview);
  /// From now on, a click on the title of a table's column offers the types.
  void offer_types();

 signals:
  /// Gives the new values of the import options "numbers" and "categories".
  void types_chosen(const std::string& numbers, const std::string& categories);

 private:
  void show_type_menu(int column);

  bool offers_types_ = false;
  std::vector<std::string> names_;
  /// What the options say of each column, if the types are on offer.
  std::vector<std::string> given_types_;
};

}  // namespace ty::ui
