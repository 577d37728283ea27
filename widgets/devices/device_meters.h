#pragma once

#include <QWidget>
#include <vector>

#include "widgets/session/session.h"

class QLabel;

namespace ty::ui {

class Meter;

/// For the sidebar's foot: a bar for each device's memory, over its load and temperature. With servers, they stand
/// under their machines' names.
class DeviceMeters : public QWidget {
  Q_OBJECT
 public:
  explicit DeviceMeters(const Machines* machines);

 private:
  /// How much is shown of each machine, from the most to the least.
  enum class Detail { each_device, gpus_together, name_only };

  /// A line shows a device, or else the machine's name.
  struct Entry {
    const Session* session;
    QString title;
    std::optional<api::Device> device;
  };

  struct Line {
    QWidget* box;
    QLabel* title;
    QLabel* figure;
    Meter* memory;
    QLabel* note;
  };

  std::vector<Entry> entries(Detail detail) const;
  void show_readings();
  static void show_entry(const Entry& entry, const Line& line);

  const Machines* machines_;
  std::vector<Line> lines_;
};

}  // namespace ty::ui
