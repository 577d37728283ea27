#pragma once

#include <QWidget>

#include "engine/family/results.h"

namespace ty::ui {

/// A SHAP summary: a line for each feature that fits, and on it a dot for each row, coloured by the feature's value.
class EffectSwarm : public QWidget {
  Q_OBJECT
 public:
  EffectSwarm();
  void show_features(std::vector<FeatureEffect> features);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void draw_key(QPainter& painter, const QRectF& place) const;

  /// The largest mean effect first.
  std::vector<FeatureEffect> features_;
};

}  // namespace ty::ui
