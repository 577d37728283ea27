#pragma once

#include <QObject>
#include <set>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

namespace ty::ui {

class Banner;

/// Moves runs to the trash, and offers to undo that. Only the last removal can be undone: the runs of the one before it
/// are deleted for good, as are the last ones when this object goes.
class RunRemover : public QObject {
  Q_OBJECT
 public:
  /// Outcomes go to `banner`.
  RunRemover(const Session& session, Banner* banner, QObject* parent);
  ~RunRemover() override;

  /// Without `force`, a run with pinned snapshots stays, and the banner offers to remove it anyway.
  void remove(const std::set<std::string>& runs, bool force = false);
  /// Takes back the offer to undo, since the trash has been emptied.
  void forget();

 signals:
  void removed(const QString& run);
  void list_changed();

 private:
  void undo();
  void empty_trash();

  const Session& session_;
  Banner* banner_;
  Job* job_ = new Job(this);
  std::vector<api::Value> trashed_;
};

}  // namespace ty::ui
