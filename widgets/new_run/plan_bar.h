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
  /// Says why there is no plan.
  void show_reason(const QString& reason);

 private:
  QLabel* summary_;
  Meter* memory_;
};

}  // namespace ty::ui
