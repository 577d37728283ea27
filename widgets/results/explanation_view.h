#pragma once

#include <QWidget>

#include "engine/service/results.pb.h"

class QLabel;

namespace ty::ui {

class EffectSwarm;
class Plot;
class Table;

/// What a model of a table relies on: the "importance" of its features, their "effects", and its "roc" or "residuals".
class ExplanationView : public QWidget {
  Q_OBJECT
 public:
  ExplanationView();
  /// `basis` says what was evaluated.
  void show_explanation(const QString& basis, const api::Explanation& explanation);
  /// Leaves the effects alone on a narrow page.
  void set_compact(bool compact);

 private:
  Plot* roc_;
  Plot* residuals_;
  Table* importance_;
  EffectSwarm* effects_;
  QLabel* basis_;
  QLabel* target_;
  QLabel* curve_title_;
  QWidget* curve_card_;
  QWidget* left_;
};

}  // namespace ty::ui
