#include "widgets/new_run/model_picker.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <numeric>

#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/common/text.h"

namespace ty::ui {

ModelPicker::ModelPicker(const api::ModelList& models)
    : models_(models),
      cards_(new QButtonGroup(this)),
      grid_(new QGridLayout),
      presets_(make_combo("preset")),
      preset_help_(make_note()),
      model_help_(make_note()),
      preset_box_(make_box(column(4, {labelled(tr("Preset"), presets_), preset_help_}))) {
  grid_->setSpacing(8);
  presets_->setPlaceholderText(tr("Custom"));
  setLayout(column(16, {column(4, {make_label(tr("Model")), grid_, model_help_}), preset_box_}));
  connect(cards_, &QButtonGroup::idClicked, this, [this](int at) { emit model_chosen(models_.models(at).name()); });
  connect(presets_, &QComboBox::activated, this, &ModelPicker::preset_chosen);
}

void ModelPicker::make_cards() {
  constexpr int kMostDescribedCards = 3, kRoomInAQuarter = 116;
  for (QAbstractButton* card : cards_->buttons()) cards_->removeButton(card);
  clear_layout(grid_);
  const auto suits = [this](const api::ModelInfo& model) { return takes_kind(model, kind_); };
  compact_ = std::ranges::count_if(models_.models(), suits) > kMostDescribedCards;
  const QFontMetrics title_font(font_of(TextSize::body, true));
  const bool has_long_title = std::ranges::any_of(models_.models(), [&](const api::ModelInfo& model) {
    return suits(model) && title_font.horizontalAdvance(translated(model.label())) > kRoomInAQuarter;
  });
  const int cards_in_a_row = compact_ && !has_long_title ? 4 : kMostDescribedCards;
  std::vector<int> order(models_.models_size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_partition(order, [this](int at) { return &models_.models(at) == usual_; });
  for (const int at : order) {
    const api::ModelInfo& model = models_.models(at);
    if (!suits(model)) continue;
    auto* card = new CardButton(translated(model.label()), compact_ ? QString() : translated(model.help()));
    if (compact_) card->setToolTip(plain_tooltip(translated(model.help())));
    card->setObjectName("model_" + to_qt(model.name()));
    card->setCheckable(true);
    cards_->addButton(card, at);
    grid_->addWidget(card, grid_->count() / cards_in_a_row, grid_->count() % cards_in_a_row);
  }
}

void ModelPicker::show_model(const RunForm& form) {
  const bool other_kind = std::exchange(kind_, form.kind()) != form.kind();
  if (std::exchange(usual_, form.usual_model()) != form.usual_model() || other_kind) make_cards();
  const api::ModelInfo& model = form.model() != nullptr ? *form.model() : api::ModelInfo::default_instance();
  for (QAbstractButton* card : cards_->buttons()) card->setChecked(&models_.models(cards_->id(card)) == &model);
  show_text(model_help_, compact_ ? translated(model.help()) : QString());
  preset_box_->setVisible(model.presets_size() > 1);
  presets_->clear();
  for (const api::ModelInfo::Preset& preset : model.presets()) presets_->addItem(translated(preset.label()));
}

void ModelPicker::show_preset(const RunForm& form) {
  const int place = form.preset();
  presets_->setCurrentIndex(place);
  preset_help_->setText(place < 0 ? tr("Choosing a preset replaces the settings below.")
                                  : translated(form.model()->presets(place).help()));
}

}  // namespace ty::ui
