#pragma once

#include <QFrame>

class QLabel;

namespace ty::api {
class RunUpdate;
}

namespace ty::ui {

class Figure;
class Meter;

/// Loss, speed, time left and memory in large figures, over the run's progress.
class RunFigures : public QFrame {
  Q_OBJECT
 public:
  RunFigures();
  void show_update(const api::RunUpdate& update);

 private:
  Figure* loss_;
  Figure* speed_;
  Figure* time_;
  Figure* memory_;
  Meter* progress_;
  QLabel* steps_;
};

}  // namespace ty::ui
