#pragma once

#include <QWidget>

class QLabel;

namespace ty::api {
class Plan;
}

namespace ty::ui {

class Meter;

/// The plan in one line, over a bar for its share of the device's memory.
class PlanBar : public QWidget {
  Q_OBJECT
 public:
  PlanBar();
  void show_plan(const api::Plan& plan);
  /// Says why there is no plan, and how far the work has come that it waits for.
  void show_reason(const QString& reason, double fraction = 0);

 private:
  QLabel* summary_;
  Meter* memory_;
};

}  // namespace ty::ui
