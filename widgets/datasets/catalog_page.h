#pragma once

#include "widgets/common/job.h"
#include "widgets/common/page.h"
#include "widgets/session/listings.h"

class QLineEdit;

namespace ty::ui {

class DatasetDetails;
class Table;

/// The datasets of every machine, beside the details of the selected one. It knows them by their keys.
class CatalogPage : public Page {
  Q_OBJECT
 public:
  explicit CatalogPage(const Session& session);
  /// Selects the dataset as soon as it is listed.
  void select(const QString& dataset);
  /// Returns an empty name if there is no selection.
  QString selected_name() const;

 signals:
  void add_requested();
  /// Without a goal, the form takes the likeliest.
  void run_requested(const QString& dataset, const QString& goal = {});
  /// The catalog has nothing, and nothing can be undone.
  void found_empty();

 private:
  void reload();
  void show_lists();
  void show_selection();
  const api::Dataset* selected() const;
  const Session& selected_machine() const;
  /// A request that gives the selected dataset another name or source.
  api::ChangeDatasetRequest change_to(const QString& to) const;
  void rename(const QString& new_name);
  void remove();
  void refresh(const QString& source);
  void import_again();

  const Session& session_;
  Listings<api::DatasetList>* lists_;
  /// The last one that was asked for, with the answers to its questions so far.
  api::ChangeDatasetRequest refresh_;
  const Session* refreshed_machine_ = nullptr;
  QString wanted_;
  Job* change_job_ = new Job(this);
  Job* import_job_ = new Job(this);
  QLineEdit* search_;
  Table* table_;
  QWidget* list_card_;
  DatasetDetails* details_;
  QWidget* new_run_;
};

}  // namespace ty::ui
