#pragma once

#include "widgets/common/page.h"
#include "widgets/session/session.h"

class QLabel;

namespace ty::ui {

class ColumnsTable;
class DataPreview;
class Job;
class Plot;
class Table;

/// A tab for each thing that a dataset has: a distribution, columns, a preview, classes, unreadable files.
class ProfileTabs : public TabCard {
  Q_OBJECT
 public:
  ProfileTabs();
  void show_dataset(const DatasetRecord& dataset);

 private:
  void show_distribution(const Distribution& distribution);
  void show_classes(const std::vector<ClassCount>& classes);

  std::string kind_;
  Job* preview_job_;
  Plot* distribution_;
  ColumnsTable* columns_;
  DataPreview* preview_;
  Table* classes_;
  QLabel* unreadable_;
  QWidget* unreadable_tab_;
};

}  // namespace ty::ui
