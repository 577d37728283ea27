#pragma once

#include <QWidget>

#include "engine/workspace/run_folder.h"

class QLineEdit;

namespace ty::ui {

class Banner;
class Job;

/// A run's tags and note. Each is saved on Enter, or when the focus leaves it. The fields are "tags" and "note".
class NotesEditor : public QWidget {
  Q_OBJECT
 public:
  /// Failures go to `banner`.
  explicit NotesEditor(Banner* banner);
  ~NotesEditor() override;
  /// Null turns it off. What is being typed about the same run stays.
  void show_run(const RunRecord* run);

 signals:
  void saved();

 private:
  void save();

  fs::path folder_;
  std::vector<std::string> shown_tags_;  ///< Before the person began to type.
  Job* job_;
  QLineEdit* tags_;
  QLineEdit* note_;
};

}  // namespace ty::ui
