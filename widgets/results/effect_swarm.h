#pragma once

#include <QWidget>

#include "engine/service/results.pb.h"
#include "widgets/plot/curve.h"

namespace ty::ui {

/// A SHAP summary: a line for each feature that fits, and on it a dot for each row, coloured by the feature's value.
/// A feature of categories has a key of its own above its line.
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
    QStringList categories;
  };
  /// Each entry is a rank with its words. Those that have no room are left out.
  void draw_key(QPainter& painter, const QRectF& place, const std::vector<std::pair<float, QString>>& entries) const;

  /// The largest mean effect first.
  std::vector<Feature> features_;
};

}  // namespace ty::ui
