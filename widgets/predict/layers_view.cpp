#include "widgets/predict/layers_view.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/predict/activation_view.h"
#include "widgets/table/table.h"

namespace ty::ui {

LayersView::LayersView()
    : layers_(new Table("layers", {{tr("Layer")}, {tr("Output"), 112, true}})),
      layer_name_(new ElidedLabel(Tone::plain, TextSize::body, true)),
      range_(make_note()),
      view_(named("activations", new ActivationView)) {
  layers_->setSortingEnabled(false);
  layers_->setFixedWidth(248);
  QBoxLayout* drawing = with_margins({0, 8, 4, 4}, column(8, {column(0, {layer_name_, range_}), {view_, 1}}));
  setLayout(row(16, {layers_, {drawing, 1}}));
  connect(layers_, &Table::selection_changed, this, &LayersView::show_layer);
}

void LayersView::show_layers(Repeated<api::Inspection::Activations> layers) {
  activations_ = std::move(layers);
  std::vector<Row> rows;
  for (const api::Inspection::Activations& layer : activations_) {
    rows.push_back({QString::number(rows.size()),
                    {{to_qt(layer.name())}, {.text = shape_text(vector_of(layer.shape())), .tone = Tone::quiet}}});
  }
  layers_->set_rows(rows);
  // The second layer is selected, since the first is the input itself.
  if (layers_->selected_key().isEmpty()) layers_->select("1");
  show_layer();
}

void LayersView::show_layer() {
  const int at = layers_->selected_key().toInt();
  if (at >= activations_.size() || activations_[at].values().empty()) return view_->show_layer({});
  const api::Inspection::Activations& layer = activations_[at];
  const auto [low, high] = std::ranges::minmax(layer.values());
  layer_name_->setText(to_qt(layer.name()));
  range_->setText(tr("From %1 to %2. Blue is above zero, and orange below.").arg(number_text(low), number_text(high)));
  view_->show_layer(layer);
}

}  // namespace ty::ui
