#pragma once

#include "widgets/common/job.h"
#include "widgets/common/page.h"
#include "widgets/session/session.h"

class QLabel;

namespace ty::ui {

class ColumnsTable;
class DataPreview;
class Plot;
class Table;

/// A tab for each thing that a dataset has: a distribution, columns, a preview, classes, unreadable files.
class ProfileTabs : public TabCard {
  Q_OBJECT
 public:
  ProfileTabs();
  void show_dataset(const Session& session, const api::Dataset& dataset);

 private:
  void show_distribution(const api::Dataset::Distribution& distribution);
  void show_classes(const Repeated<api::Dataset::Class>& classes);

  std::string kind_;
  Job* preview_job_ = new Job(this);
  Plot* distribution_;
  ColumnsTable* columns_;
  DataPreview* preview_;
  Table* classes_;
  QLabel* unreadable_;
  QWidget* unreadable_tab_;
};

}  // namespace ty::ui
