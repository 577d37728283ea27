#pragma once

#include <QWidget>
#include <string>
#include <vector>

class QButtonGroup;
class QLabel;

namespace ty::ui {

class DeviceMonitor;

/// A check box for each device. Either the CPU is checked or any of the GPUs, at first that with the most free memory.
/// A box's object name is "device_ID".
class DevicePicker : public QWidget {
  Q_OBJECT
 public:
  explicit DevicePicker(const DeviceMonitor* monitor);

  /// The ids with commas between, as a spec takes them. It is empty until the devices are known.
  std::string selection() const;
  /// Takes ids such as "0,1". Ignores the devices that this computer lacks.
  void select(const std::string& devices);
  int gpu_count() const { return static_cast<int>(notes_.size()) - 1; }
  /// Keeps the GPUs that are checked, and checks others until there are `count`.
  void tick_gpus(int count);

 signals:
  void changed();

 private:
  void add_ticks();
  void follow_click(int clicked);
  void show_readings();
  std::vector<int> ticked() const;

  const DeviceMonitor* monitor_;
  QButtonGroup* ticks_;
  std::vector<QLabel*> notes_;
  QLabel* footnote_;
  QLabel* warnings_;
};

}  // namespace ty::ui
