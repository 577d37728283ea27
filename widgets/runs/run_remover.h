#pragma once

#include <QObject>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

namespace ty::ui {

class Banner;

/// Moves runs to the trash, and offers to undo that. Only the last removal can be undone: the runs of the one before it
/// are deleted for good, as are the last ones when this object goes.
class RunRemover : public QObject {
  Q_OBJECT
 public:
  /// A run in a machine's trash.
  struct Trashed {
    std::shared_ptr<Services> services;
    api::Value place;
  };

  /// Outcomes go to `banner`.
  RunRemover(const Machines* machines, Banner* banner, QObject* parent);
  ~RunRemover() override;

  /// Without `force`, a run with pinned snapshots stays, and the banner offers to remove it anyway.
  void remove(const QStringList& keys, bool force = false);
  /// Takes back the offer to undo, as far as it is about that machine, whose trash is empty or out of reach.
  void forget(const Session& session);

 signals:
  void removed(const QString& key);
  void list_changed();

 private:
  void undo();
  void empty_trash();

  const Machines* machines_;
  Banner* banner_;
  Job* job_ = new Job(this);
  std::vector<Trashed> trashed_;
};

}  // namespace ty::ui
