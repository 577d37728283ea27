#pragma once

#include <QWidget>
#include <vector>

class QLabel;

namespace ty::ui {

class DeviceMonitor;
class Meter;

/// For the sidebar's foot: each device's load, and a bar for its memory.
class DeviceMeters : public QWidget {
  Q_OBJECT
 public:
  explicit DeviceMeters(const DeviceMonitor* monitor);

 private:
  struct Line {
    QLabel* load;
    Meter* memory;
    QLabel* note;
  };

  void show_readings(const DeviceMonitor& monitor);

  std::vector<Line> lines_;
};

}  // namespace ty::ui
