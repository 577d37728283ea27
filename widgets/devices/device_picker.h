#pragma once

#include <QWidget>
#include <string>
#include <vector>

#include "engine/service/machine.pb.h"

class QButtonGroup;
class QLabel;

namespace ty::ui {

class DeviceMonitor;
class JobPicker;

/// A check box for each device. Either the CPU is checked or any of the GPUs, at first that with the most free memory.
/// On a login node of Slurm a job is checked at first, in their place.
/// A box's object name is "device_ID", or with a machine's name "device_MACHINE_ID".
class DevicePicker : public QWidget {
  Q_OBJECT
 public:
  explicit DevicePicker(const DeviceMonitor* monitor, const QString& machine = {});

  /// The ids with commas between, as a spec takes them. It is empty until the devices are known.
  std::string selection() const;
  /// Takes ids such as "0,1". Ignores the devices that the machine lacks.
  void select(const std::string& devices);
  void select_best();
  /// Checks none, until one is clicked or selected.
  void clear();
  /// A terse one does not say why there is no GPU.
  void set_terse(bool terse);
  int gpu_count() const;
  /// Leaves `count` GPUs checked. Those that are checked already come first.
  void tick_gpus(int count);

 signals:
  void changed();

 private:
  void add_ticks();
  void follow_click(int clicked);
  void show_readings();
  void show_notes();
  std::vector<int> ticked() const;

  const DeviceMonitor* monitor_;
  QString name_prefix_;
  /// Those that the boxes were made for.
  std::vector<api::Device> devices_;
  bool is_cleared_ = false;
  bool is_terse_ = false;
  std::vector<std::string> partition_ids_;
  JobPicker* job_;
  QLayout* list_;
  QButtonGroup* ticks_;
  std::vector<QLabel*> notes_;
  QLabel* footnote_;
  QLabel* warnings_;
};

}  // namespace ty::ui
