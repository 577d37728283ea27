#pragma once

#include <QWidget>

class QListWidget;
class QPushButton;

namespace ty::ui {

/// Folded away: the other datasets that get a run with the same settings.
class DatasetTicks : public QWidget {
  Q_OBJECT
 public:
  DatasetTicks();
  /// Clears the ticks. With no names it hides.
  void offer(const QStringList& names);
  QStringList ticked() const;

 signals:
  void changed();

 private:
  void tick_all(bool ticked);

  QPushButton* unfold_;
  QListWidget* list_;
  QWidget* unfolded_;
};

}  // namespace ty::ui
