#pragma once

#include <QWidget>

#include "engine/service/point_set.h"

class QComboBox;
class QLineEdit;

namespace ty::ui {

/// One condition on the points of a map: a column, and then one of its values, a part of its text, or a range.
class FilterRow : public QWidget {
  Q_OBJECT
 public:
  /// It starts on the column with that key.
  FilterRow(PointSet::Columns columns, const std::string& key);

  /// What was chosen stays, as far as the new columns have it.
  void set_columns(PointSet::Columns columns);
  /// Returns nothing while the row asks for nothing.
  std::optional<PointFilter> filter() const;

 signals:
  void changed();
  void closed();

 private:
  const PointColumn& chosen() const;
  void list_columns(const QByteArray& key);
  void show_fields();

  PointSet::Columns columns_;
  QComboBox* column_;
  QComboBox* value_;
  QLineEdit* part_;
  QLineEdit* least_;
  QLineEdit* most_;
};

}  // namespace ty::ui
