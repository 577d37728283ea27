#include "widgets/new_run/model_picker.h"

#include <QComboBox>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/datasets/goal_cards.h"

namespace ty::ui {

ModelPicker::ModelPicker()
    : goals_(new GoalCards(GoalCards::Kind::choice)),
      models_(make_combo("model")),
      presets_(make_combo("preset")),
      model_help_(make_note()),
      preset_help_(make_note()),
      preset_box_(make_box(column(4, {labelled(tr("Preset"), presets_), preset_help_, {}}))) {
  presets_->setPlaceholderText(tr("Custom"));
  QWidget* model_box = make_box(column(4, {labelled(tr("Model"), models_), model_help_, {}}));
  setLayout(column(16, {goals_, row(16, {{model_box, 1}, {preset_box_, 1}})}));
  connect(goals_, &GoalCards::chosen, this, &ModelPicker::goal_chosen);
  connect(models_, &QComboBox::activated, this,
          [this] { emit model_chosen(models_->currentData().toString().toStdString()); });
  connect(presets_, &QComboBox::activated, this, &ModelPicker::preset_chosen);
}

void ModelPicker::show_model(const RunForm& form) {
  const api::ModelInfo& model = form.model() != nullptr ? *form.model() : api::ModelInfo::default_instance();
  goals_->show_goals(form.goals(), form.goal());
  models_->clear();
  for (const api::ModelInfo* offered : form.offered_models()) {
    models_->addItem(translated(offered->label()), to_qt(offered->name()));
    models_->setItemData(models_->count() - 1, plain_tooltip(translated(offered->help())), Qt::ToolTipRole);
  }
  models_->setCurrentIndex(models_->findData(to_qt(model.name())));
  model_help_->setText(translated(model.help()));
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
