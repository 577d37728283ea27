#pragma once

#include <QFrame>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QLabel;
class QPushButton;

namespace ty::ui {

class Banner;
class Meter;

/// The link to a server: its state ("link_NAME"), how far the set-up has come, why it has failed and what the server
/// lacks. Its buttons are "retry_NAME", "diagnose_NAME" and "remove_NAME".
class ServerCard : public QFrame {
  Q_OBJECT
 public:
  /// Outcomes go to `banner`.
  ServerCard(const Session& session, Banner* banner);

 private:
  void show_link();
  void copy_diagnostics();

  const Session& session_;
  Banner* banner_;
  Job* job_ = new Job(this);
  QLabel* state_;
  QLabel* devices_;
  QLabel* details_;
  Meter* progress_;
  QPushButton* retry_;
  QPushButton* diagnose_;
};

}  // namespace ty::ui
