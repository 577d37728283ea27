#pragma once

#include <QFrame>
#include <array>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace ty::ui {

class Banner;
class Figure;
class Table;

/// What a machine's workspace takes on its disk, measured whenever the card appears, and a way to free some of it.
class DiskCard : public QFrame {
  Q_OBJECT
 public:
  /// Questions and outcomes go to `banner`.
  DiskCard(const Session& session, Banner* banner);

 signals:
  void cleaned(const ty::ui::Session& session);
  void run_opened(const QString& key);

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  void list_machines();
  void measure();
  void show_use(const api::DiskUse& use);
  void offer_clean_up();

  const Session* session_;
  Banner* banner_;
  Job* measure_job_ = new Job(this);
  Job* clean_job_ = new Job(this);
  QComboBox* machine_;
  QLabel* total_;
  std::array<Figure*, 4> parts_;
  Table* runs_;
  QCheckBox* spare_;
  QLabel* spare_help_;
  QPushButton* clean_;
};

}  // namespace ty::ui
