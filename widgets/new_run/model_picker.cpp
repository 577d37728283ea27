#include "widgets/new_run/model_picker.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>

#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/common/text.h"

namespace ty::ui {
namespace {

SettingsForm::Values values_of(const Preset& preset) {
  SettingsForm::Values values;
  for (const std::string& assignment : preset.assignments) {
    const size_t sign = assignment.find('=');
    values[assignment.substr(0, sign)] = assignment.substr(sign + 1);
  }
  return values;
}

}  // namespace

ModelPicker::ModelPicker(std::vector<ModelInfo> models)
    : models_(std::move(models)),
      cards_(new QButtonGroup(this)),
      grid_(new QGridLayout),
      presets_(make_combo("preset")),
      preset_help_(make_paragraph({}, Tone::quiet, TextSize::small)),
      model_help_(make_paragraph({}, Tone::quiet, TextSize::small)),
      preset_box_(make_box(column(4, {labelled(tr("Preset"), presets_), preset_help_}))) {
  grid_->setSpacing(8);
  presets_->setPlaceholderText(tr("Custom"));
  setLayout(column(16, {column(4, {make_label(tr("Model")), grid_, model_help_}), preset_box_}));
  connect(cards_, &QButtonGroup::idClicked, this, [this] {
    list_presets();
    emit model_changed();
  });
  connect(presets_, &QComboBox::activated, this,
          [this](int at) { emit preset_chosen(values_of(model()->presets[at])); });
}

void ModelPicker::offer_for(const std::string& dataset_kind) {
  constexpr int kMostDescribedCards = 3;
  if (std::exchange(kind_, dataset_kind) == dataset_kind) return;
  for (QAbstractButton* card : cards_->buttons()) cards_->removeButton(card);
  clear_layout(grid_);
  const auto suits = [&](const ModelInfo& model) { return model.takes(dataset_kind); };
  compact_ = std::ranges::count_if(models_, suits) > kMostDescribedCards;
  const int cards_in_a_row = compact_ ? 4 : kMostDescribedCards;
  for (int at = 0; at < std::ssize(models_); ++at) {
    if (!suits(models_[at])) continue;
    const QString help = translated(models_[at].help);
    auto* card = new CardButton(translated(models_[at].label), compact_ ? QString() : help);
    if (compact_) card->setToolTip(plain_tooltip(help));
    card->setObjectName("model_" + to_qt(models_[at].name));
    card->setCheckable(true);
    const int place = grid_->count();
    // A model that is made for this kind of data comes before one that merely takes it.
    cards_->addButton(card, at);
    card->setChecked(place == 0 ||
                     at == std::ranges::find(models_, dataset_kind, &ModelInfo::dataset_kind) - models_.begin());
    grid_->addWidget(card, place / cards_in_a_row, place % cards_in_a_row);
  }
  list_presets();
}

void ModelPicker::choose(const std::string& model) {
  const auto place = std::ranges::find(models_, model, &ModelInfo::name) - models_.begin();
  if (QAbstractButton* card = cards_->button(static_cast<int>(place))) card->setChecked(true);
  list_presets();
}

const ModelInfo* ModelPicker::model() const {
  return cards_->checkedId() < 0 ? nullptr : &models_[cards_->checkedId()];
}

void ModelPicker::show_values(const SettingsForm::Values& values) {
  if (model() == nullptr) return;
  const std::vector<Preset>& presets = model()->presets;
  const auto found = std::ranges::find(presets, values, values_of);
  presets_->setCurrentIndex(found == presets.end() ? -1 : static_cast<int>(found - presets.begin()));
  preset_help_->setText(found == presets.end() ? tr("Choosing a preset replaces the settings below.")
                                               : translated(found->help));
}

void ModelPicker::list_presets() {
  presets_->clear();
  preset_box_->setVisible(model() != nullptr && model()->presets.size() > 1);
  show_text(model_help_, model() != nullptr && compact_ ? translated(model()->help) : QString());
  if (model() == nullptr) return;
  for (const Preset& preset : model()->presets) presets_->addItem(translated(preset.label));
}

}  // namespace ty::ui
