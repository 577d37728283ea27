#pragma once

#include <QWidget>

#include "widgets/new_run/run_form.h"

class QButtonGroup;
class QComboBox;
class QGridLayout;
class QLabel;

namespace ty::ui {

/// A card for each model that takes a kind of dataset, and the chosen model's presets. Among many models, only the
/// chosen one is described. A card's object name is "model_NAME".
class ModelPicker : public QWidget {
  Q_OBJECT
 public:
  /// `models` must outlive it.
  explicit ModelPicker(const api::ModelList& models);

  void show_model(const RunForm& form);
  /// Names the preset that has just the form's values, or says that they are custom.
  void show_preset(const RunForm& form);

 signals:
  void model_chosen(const std::string& name);
  void preset_chosen(int place);

 private:
  void make_cards();

  const api::ModelList& models_;
  std::string kind_;
  /// It has the first card.
  const api::ModelInfo* usual_ = nullptr;
  QButtonGroup* cards_;
  QGridLayout* grid_;
  QComboBox* presets_;
  QLabel* preset_help_;
  QLabel* model_help_;
  QWidget* preset_box_;
  bool compact_ = false;
};

}  // namespace ty::ui
