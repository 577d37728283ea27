#pragma once

#include <QWidget>
#include <string>
#include <vector>

class QButtonGroup;
class QLabel;

namespace ty::ui {

class DeviceMonitor;

/// A tick for each device, of which one is set: at first the GPU with the most free memory, else the CPU.
/// A tick's object name is "device_ID".
class DevicePicker : public QWidget {
  Q_OBJECT
 public:
  explicit DevicePicker(const DeviceMonitor* monitor);

  /// As RunSpec::devices takes it. Empty until the devices are known.
  std::string selection() const;
  /// Ignores a device that this computer lacks.
  void select(const std::string& device);

 signals:
  void changed();

 private:
  void add_ticks();
  void show_readings();

  const DeviceMonitor* monitor_;
  QButtonGroup* ticks_;
  std::vector<QLabel*> notes_;
  QLabel* footnote_;
};

}  // namespace ty::ui
