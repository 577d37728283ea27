#pragma once

#include <QWidget>
#include <optional>

#include "widgets/session/session.h"

class QGridLayout;
class QLabel;
class QLineEdit;

namespace ty::ui {

class Banner;
class ProfileTabs;

/// One dataset of the catalog: its counts, warnings and contents, and what became of its source.
class DatasetDetails : public QWidget {
  Q_OBJECT
 public:
  explicit DatasetDetails(const Session& session);
  /// Cheap when nothing has changed.
  void show_dataset(const api::Dataset& dataset);

 signals:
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

  std::optional<api::Dataset> shown_;
  QLabel* name_;
  QLineEdit* name_editor_;
  QLabel* source_;
  Banner* source_state_;
  Banner* warnings_;
  QGridLayout* counts_;
  ProfileTabs* tabs_;
};

}  // namespace ty::ui
