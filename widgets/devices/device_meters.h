#pragma once

#include <QWidget>
#include <vector>

class QLabel;

namespace ty::ui {

class DeviceMonitor;
class Meter;

/// For the sidebar's foot: a bar for each device's memory, over its load and temperature.
class DeviceMeters : public QWidget {
  Q_OBJECT
 public:
  explicit DeviceMeters(const DeviceMonitor* monitor);

 private:
  struct Line {
    QLabel* bytes;
    Meter* memory;
    QLabel* note;
  };

  void show_readings(const DeviceMonitor& monitor);

  std::vector<Line> lines_;
};

}  // namespace ty::ui
