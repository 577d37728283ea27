#pragma once

#include <QFrame>
#include <optional>

#include "engine/service/prediction_summary.h"
#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QLabel;
class QScrollArea;
class QTimer;

namespace ty::ui {

class Banner;
class RowEditor;
class Table;

/// One sample with its "prediction", and its "probabilities" or "reasons". A row or a text can be edited, and is
/// predicted again as the person types.
class PredictionCard : public QFrame {
  Q_OBJECT

 public:
  PredictionCard(const Session& session, std::string run);

  /// Whether the model reads rows. It is known once form_read() has been emitted.
  bool takes_rows() const { return editor_ != nullptr; }
  /// Typed rows are predicted with that snapshot, or else with the newest good one.
  void use_snapshot(std::optional<int64_t> step) { step_ = step; }
  void show_sample(const SampleTable& predictions, int64_t row);
  /// Shows the first of new predictions, unless the person has typed a row, which is then predicted again.
  void show_first_sample(const SampleTable& predictions);

 signals:
  void form_read();

 private:
  void predict_typed();
  void show_summary(const PredictionSummary& summary);
  void show_reasons(const PredictionSummary& summary);

  const Session& session_;
  std::string run_;
  std::optional<int64_t> step_;
  bool is_typed_ = false;
  Job* form_job_ = new Job(this);
  Job* job_ = new Job(this);
  QTimer* pause_;
  QScrollArea* fields_;
  RowEditor* editor_ = nullptr;
  QLabel* picture_;
  Banner* notices_;
  QLabel* prediction_;
  QLabel* confidence_;
  Table* probabilities_;
  Table* reasons_;
};

}  // namespace ty::ui
