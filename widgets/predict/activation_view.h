#pragma once

#include <QWidget>

#include "engine/service/results.pb.h"

namespace ty::ui {

/// One layer's output: a tile for each channel, or a square for each number of a vector. Blue is above zero and orange
/// below, as strong as the value is beside the layer's largest.
class ActivationView : public QWidget {
 public:
  void show_layer(api::Inspection::Activations layer);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QImage channel_image(int64_t channel, const QSize& size) const;

  api::Inspection::Activations layer_;
  float largest_ = 0;
};

}  // namespace ty::ui
