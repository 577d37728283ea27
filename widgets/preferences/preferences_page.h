#pragma once

#include "widgets/common/job.h"
#include "widgets/common/page.h"
#include "widgets/session/session.h"

namespace ty::ui {

class DiskCard;

/// The theme, the language and the keys, beside the workspace's use of the disk.
class PreferencesPage : public Page {
  Q_OBJECT
 public:
  explicit PreferencesPage(const Session& session);
  DiskCard* disk() const { return disk_; }

 private:
  QWidget* make_theme_choice();
  QWidget* make_language_choice();
  QWidget* make_escape_choice();
  QWidget* make_keys_card();
  void copy_diagnostics();

  const Session& session_;
  Job* job_ = new Job(this);
  DiskCard* disk_;
};

}  // namespace ty::ui
