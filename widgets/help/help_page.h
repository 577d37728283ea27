#pragma once

#include "widgets/common/page.h"

class QLineEdit;

namespace ty::ui {

class ManualView;
class Table;

/// The manual's pages ("topics"), beside the one that is open.
class HelpPage : public Page {
  Q_OBJECT
 public:
  HelpPage();
  /// Takes a link such as "desktop.md#datasets".
  void open(const QString& link);

 private:
  /// Lists those that contain what is searched for.
  void list_topics();
  void show_selection();

  QLineEdit* search_;
  ManualView* view_;
  Table* topics_;
};

}  // namespace ty::ui
