#pragma once

#include <QWidget>
#include <vector>

#include "engine/family/family.h"
#include "widgets/forms/settings_form.h"

class QButtonGroup;
class QComboBox;
class QGridLayout;
class QLabel;

namespace ty::ui {

/// A card for each model that suits a kind of dataset, and the chosen model's presets. Among many
/// models, only the chosen one is described.
/// A card's object name is "model_NAME".
class ModelPicker : public QWidget {
  Q_OBJECT
 public:
  explicit ModelPicker(std::vector<ModelInfo> models);

  /// Keeps the chosen model if it is still on offer, else chooses the first.
  void offer_for(const std::string& dataset_kind);
  /// Does nothing if that model is not on offer.
  void choose(const std::string& model);
  /// Null if no model suits the dataset.
  const ModelInfo* model() const;
  /// Names the preset that has just these values, or says that they are custom.
  void show_values(const SettingsForm::Values& values);

 signals:
  void model_changed();
  void preset_chosen(const SettingsForm::Values& values);

 private:
  void list_presets();

  std::vector<ModelInfo> models_;
  std::string kind_;
  QButtonGroup* cards_;
  QGridLayout* grid_;
  QComboBox* presets_;
  QLabel* preset_help_;
  QLabel* model_help_;
  QWidget* preset_box_;
  bool compact_ = false;
};

}  // namespace ty::ui
