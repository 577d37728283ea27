#pragma once

#include <QWidget>
#include <optional>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QGridLayout;
class QLabel;
class QLineEdit;

namespace ty::ui {

class Banner;
class GoalCards;
class ProfileTabs;

/// One dataset of the catalog: its counts, warnings, goals and contents, and what became of its source.
class DatasetDetails : public QWidget {
  Q_OBJECT
 public:
  DatasetDetails();
  /// Cheap when nothing has changed.
  void show_dataset(const Session& session, const api::Dataset& dataset);

 signals:
  void goal_chosen(const QString& goal);
  void rename_requested(const QString& new_name);
  void remove_requested();
  /// Asks to import the dataset again from `source`, or from where it was if that is empty.
  void refresh_requested(const QString& source);

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void edit_name(bool editing);
  void show_source_state();
  void show_counts();

  const Session* session_ = nullptr;
  std::optional<api::Dataset> shown_;
  Job* goals_job_ = new Job(this);
  QLabel* name_;
  QLineEdit* name_editor_;
  QLabel* source_;
  Banner* source_state_;
  Banner* warnings_;
  QGridLayout* counts_;
  GoalCards* goals_;
  ProfileTabs* tabs_;
};

}  // namespace ty::ui
