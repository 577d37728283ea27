#pragma once

#include <QWidget>

class QListWidget;
class QPushButton;

namespace ty::ui {

/// A list, folded away at first, of the other datasets that can get a run with the same settings.
class DatasetTicks : public QWidget {
  Q_OBJECT
 public:
  DatasetTicks();
  /// Clears the ticks if the names are others than before. With no names it hides.
  void offer(const QStringList& names);
  /// Clears the ticks, and folds the list away.
  void reset();
  std::vector<std::string> ticked() const;

 signals:
  void changed();

 private:
  void tick_all(bool ticked);

  QStringList names_;
  QPushButton* unfold_;
  QListWidget* list_;
  QWidget* unfolded_;
};

}  // namespace ty::ui
