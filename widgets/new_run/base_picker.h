#pragma once

#include <QWidget>

#include "engine/service/messages.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace ty::ui {

/// Chooses the pretrained model that a run starts from: one of those offered, or any other by its name or folder.
class BasePicker : public QWidget {
  Q_OBJECT
 public:
  BasePicker();

  /// It is hidden unless some are `offered`. An empty `base` stands for the first of them.
  void show_bases(const Repeated<api::Pretrained>& offered, const std::string& base);
  /// Returns the setting's value, which is empty for the default.
  std::string base() const;
  /// Whether another model is to be named, and has not been yet.
  bool lacks_name() const;

 signals:
  void edited();

 private:
  bool is_other() const;
  void show_choice();

  Repeated<api::Pretrained> offered_;
  /// The value for the offered model that is chosen. A clone's also names a revision.
  std::string chosen_;
  QComboBox* list_;
  QLineEdit* name_;
  QWidget* other_;
  QLabel* summary_;
};

/// Says what agreeing to a download means.
QString download_question(const api::Pretrained& base);

}  // namespace ty::ui
