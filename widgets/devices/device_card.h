#pragma once

#include <QFrame>

#include "engine/core/units.h"
#include "engine/service/machine.pb.h"

class QLabel;

namespace ty::ui {

class Figure;
class Meter;
class Plot;

/// Everything that is known of one device, with its load over the last two minutes.
class DeviceCard : public QFrame {
  Q_OBJECT
 public:
  explicit DeviceCard(const api::Device& device);
  void show_reading(const api::Device& device);

 private:
  void extend_history(double load);

  Figure* used_;
  Figure* free_;
  Figure* load_;
  Figure* temperature_;
  Figure* power_;
  Meter* memory_;
  QLabel* processes_;
  Plot* history_;
  Stopwatch since_reading_;
};

}  // namespace ty::ui
