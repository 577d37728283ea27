#pragma once

#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace ty::ui {

class Banner;
class NameField;
class Table;

/// Asks a run for one of its model's lists, shows the start of it, and saves the whole.
class ListView : public QWidget {
  Q_OBJECT
 public:
  /// File dialogs start in `folder`.
  ListView(const Session& session, std::string run, const api::ModelInfo& model, const QString& folder);

 private:
  api::ListRequest::Kind kind() const;
  /// Returns a field for a path, with a button that chooses one.
  QWidget* make_file_field(QLineEdit* field, QLabel* label, const QString& folder);
  void show_kind();
  /// Sends what the fields say. With an `output` the list is written there, and otherwise it is shown.
  void ask(const QString& output);
  void send();
  void show_page(const api::ListPage& page);

  const Session& session_;
  std::string run_;
  api::ListRequest request_;
  Job* job_ = new Job(this);
  Banner* outcome_;
  QComboBox* kinds_;
  NameField* name_;
  QLineEdit* count_;
  QLineEdit* file_;
  QLabel* file_label_;
  QLineEdit* titles_;
  QWidget* name_box_;
  QWidget* count_box_;
  QWidget* file_box_;
  Table* table_;
  QLabel* summary_;
};

}  // namespace ty::ui
