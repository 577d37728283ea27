#pragma once

#include <QWidget>
#include <optional>

#include "engine/service/messages.h"

class QComboBox;

namespace ty::ui {

/// Chooses which of a run's good snapshots to use. It is hidden while there is no choice. Its box is named "snapshot".
class SnapshotPicker : public QWidget {
  Q_OBJECT

 public:
  enum class Label { above, none };

  explicit SnapshotPicker(Label label);

  /// Oldest first. A choice that is among them stays.
  void show_snapshots(const Repeated<api::Snapshot>& snapshots);
  void choose(std::optional<int64_t> step);
  /// Returns nothing for the newest good one, whichever that is by then.
  std::optional<int64_t> step() const;

 signals:
  void changed();

 private:
  QComboBox* choices_;
  std::vector<int64_t> steps_;
};

}  // namespace ty::ui
