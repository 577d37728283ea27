#pragma once

#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QLineEdit;

namespace ty::ui {

class Banner;

/// A run's tags and note. Each is saved on Enter, or when the focus leaves it. The fields are "tags" and "note".
class NotesEditor : public QWidget {
  Q_OBJECT
 public:
  /// Failures go to `banner`.
  NotesEditor(const Session& session, Banner* banner);
  ~NotesEditor() override;
  /// Null disables the editor. Text that is being typed about the same run is kept.
  void show_run(const Session& session, const api::Run* run);

 signals:
  void saved();

 private:
  void save();

  const Session* session_;
  api::RunRef run_;
  std::vector<std::string> shown_tags_;  ///< The tags that were shown when the person began to type.
  Job* job_ = new Job(this);
  QLineEdit* tags_;
  QLineEdit* note_;
};

}  // namespace ty::ui
