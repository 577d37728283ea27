#pragma once

#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QLabel;
class QStackedLayout;

namespace ty::ui {

class ActivationView;
class Banner;
class PictureView;
class Table;

/// Runs a file of the person's choice through a run's newest good snapshot, and shows the "predictions" and the
/// activations of each of the "layers".
class TrialView : public QWidget {
  Q_OBJECT
 public:
  /// The file dialog starts in `folder`.
  TrialView(const Session& session, std::string run, QString folder);

 private:
  QWidget* make_outcome();
  void choose_file();
  void inspect();
  void show_inspection(const api::Inspection& found);
  void show_layer();

  const Session& session_;
  std::string run_;
  QString folder_;
  api::DataRequest request_;
  Repeated<api::Inspection::Activations> activations_;
  Job* job_ = new Job(this);
  Banner* notices_;
  QStackedLayout* pages_;
  QLabel* file_;
  PictureView* picture_;
  Table* predictions_;
  Table* layers_;
  QLabel* layer_name_;
  QLabel* range_;
  ActivationView* view_;
};

}  // namespace ty::ui
