#pragma once

#include <QFrame>

#include "engine/service/training.pb.h"

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace ty::ui {

/// The settings that a sweep varies, and how it searches. Row N's object names are "sweep_key_N" and "sweep_values_N".
class SweepCard : public QFrame {
  Q_OBJECT
 public:
  SweepCard();

  /// Offers the schema's settings, and keeps the person's own rows that vary one of them.
  void offer(const api::Schema& schema);
  /// The next offer() keeps no rows.
  void forget_rows() { is_edited_ = false; }
  /// Whether the person has left the rows alone, so that they follow the advice.
  bool takes_advice() const { return !is_edited_; }
  /// Returns whether that has changed the rows.
  bool show_advice(const api::SweepRequest& advice);
  /// It has neither a spec nor a name. A row that has no values is left out.
  api::SweepRequest request() const;
  /// How many runs it comes to, or why none.
  void show_outcome(int runs, const QString& problem);

 signals:
  void edited();

 private:
  struct AxisRow {
    QWidget* box;
    QComboBox* key;
    QLineEdit* values;
  };

  void add_row(const QString& key, const QString& values);
  void remove_row(QWidget* box);
  void note_edit();
  void show_hints();

  std::vector<api::Setting> fields_;
  std::vector<AxisRow> rows_;
  int rows_made_ = 0;
  bool is_edited_ = false;
  std::vector<std::string> advised_;
  QBoxLayout* list_;
  QComboBox* search_;
  QLineEdit* trials_;
  QWidget* trials_box_;
  QCheckBox* stop_weak_;
  QLabel* help_;
  QLabel* outcome_;
};

}  // namespace ty::ui
