#pragma once

#include <QWidget>

#include "engine/service/results.pb.h"
#include "widgets/plot/curve.h"

namespace ty::ui {

/// A SHAP summary: a line for each feature that fits, and on it a dot for each row, coloured by the feature's value.
class EffectSwarm : public QWidget {
  Q_OBJECT
 public:
  EffectSwarm();
  void show_features(const api::Explanation& explanation);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  struct Feature {
    QString name;
    double mean_shap = 0;
    Curve effects;  ///< For some rows, the SHAP value and the rank of the feature's value.
  };
  void draw_key(QPainter& painter, const QRectF& place) const;

  /// The largest mean effect first.
  std::vector<Feature> features_;
};

}  // namespace ty::ui
