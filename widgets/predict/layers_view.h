#pragma once

#include <QWidget>

#include "engine/service/messages.h"

class QLabel;

namespace ty::ui {

class ActivationView;
class Table;

/// The "layers" of a net, and the "activations" of the selected one for one sample.
class LayersView : public QWidget {
  Q_OBJECT

 public:
  LayersView();

  void show_layers(Repeated<api::Inspection::Activations> layers);

 private:
  void show_layer();

  Repeated<api::Inspection::Activations> activations_;
  Table* layers_;
  QLabel* layer_name_;
  QLabel* range_;
  ActivationView* view_;
};

}  // namespace ty::ui
