#pragma once

#include "widgets/common/page.h"
#include "widgets/session/session.h"

class QLineEdit;

namespace ty::ui {

class DatasetDetails;
class Job;
class Table;

/// The workspace's datasets, beside the details of the selected one.
class CatalogPage : public Page {
  Q_OBJECT
 public:
  explicit CatalogPage(const Session& session);
  /// Selects the dataset as soon as it is listed.
  void select(const QString& dataset);

 signals:
  void add_requested();
  void run_requested(const QString& dataset);
  /// The catalog has nothing, and nothing can be undone.
  void found_empty();

 private:
  void reload();
  void show_list(std::vector<DatasetRecord> datasets, const QString& search);
  void show_selection();
  const DatasetRecord* selected() const;
  void rename(const QString& new_name);
  void remove();
  void refresh(const QString& source);

  const Session& session_;
  std::vector<DatasetRecord> datasets_;
  QString wanted_;
  Job* list_job_;
  Job* change_job_;
  Job* import_job_;
  QLineEdit* search_;
  Table* table_;
  DatasetDetails* details_;
  QWidget* new_run_;
};

}  // namespace ty::ui
