#pragma once

#include <QFrame>

class QButtonGroup;

namespace ty::ui {

class DeviceMonitor;

enum class Section { datasets, runs, devices, preferences };

/// The window's sections, over live meters for the devices. The buttons are named "go_datasets" and so on.
class Sidebar : public QFrame {
  Q_OBJECT
 public:
  explicit Sidebar(const DeviceMonitor* monitor);
  void mark(Section section);
  Section marked() const;

 signals:
  void chosen(Section section);
  void theme_switched();

 private:
  QButtonGroup* sections_;
};

}  // namespace ty::ui
