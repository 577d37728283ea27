#pragma once

#include <QWidget>

#include "engine/service/evaluations.pb.h"
#include "engine/service/sample_table.h"

namespace ty::ui {

/// A field named "input_COLUMN" for each column that a model reads. A very wide table has fields for its first columns
/// only, and the others keep the values that they were given.
class RowEditor : public QWidget {
  Q_OBJECT

 public:
  explicit RowEditor(api::RowForm form);

  /// Takes the cells of the columns that it has, by their names.
  void show_row(const std::vector<SampleTable::Column>& columns, const std::vector<SampleCell>& cells);
  /// The request has only its row, and no cell of it if all are empty.
  api::PredictionRequest request() const;
  /// Returns what the field holds, or nothing for an unknown column.
  QString value_of(const std::string& column) const;

 signals:
  /// show_row() does not emit it.
  void edited();

 private:
  QWidget* make_input(int place);

  api::RowForm form_;
  QStringList values_;
  QList<QWidget*> inputs_;
};

}  // namespace ty::ui
