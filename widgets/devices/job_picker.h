#pragma once

#include <QWidget>
#include <string>
#include <vector>

#include "engine/service/machine.pb.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace ty::ui {

/// A check box for a Slurm job and, while that is checked, the job's partition, GPUs and options. It is hidden on a
/// machine without partitions. The box's object name ends in "slurm".
class JobPicker : public QWidget {
  Q_OBJECT
 public:
  explicit JobPicker(const QString& name_prefix);

  void show_partitions(const std::vector<api::Partition>& partitions);
  bool is_checked() const;
  void set_checked(bool checked);
  /// As a spec takes it. It is empty until the partitions are known.
  std::string selection() const;
  /// Checks the box, and fills the fields from a choice of Slurm's devices.
  void select(const std::string& devices);
  /// Returns how many a node of the chosen partition has.
  int most_gpus() const;
  void set_gpus(int count);

 signals:
  /// A person has checked the box, or changed a field.
  void edited();

 private:
  const api::Partition* chosen() const;
  void show_choice();

  std::vector<api::Partition> partitions_;
  std::string wanted_;  ///< What was selected before the partitions were known.
  QCheckBox* tick_;
  QComboBox* partition_;
  QLabel* facts_;
  QLineEdit* gpus_;
  QLineEdit* options_;
  QWidget* gpus_box_;
  QWidget* fields_;
};

/// Returns the partition's name, with its GPUs: "gpu · 4 × a100".
QString partition_title(const api::Partition& partition);
/// Describes its nodes and its time limit.
QString partition_facts(const api::Partition& partition);

}  // namespace ty::ui
