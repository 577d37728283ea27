#pragma once

#include <QWidget>

#include "widgets/new_run/run_form.h"

class QComboBox;
class QLabel;

namespace ty::ui {

class GoalCards;

/// The dataset's goals, the models that take it ("model"), and the chosen model's presets ("preset").
class ModelPicker : public QWidget {
  Q_OBJECT
 public:
  ModelPicker();

  void show_model(const RunForm& form);
  /// Names the preset that has just the form's values, or says that they are custom.
  void show_preset(const RunForm& form);

 signals:
  void goal_chosen(const QString& name);
  void model_chosen(const std::string& name);
  void preset_chosen(int place);

 private:
  GoalCards* goals_;
  QComboBox* models_;
  QComboBox* presets_;
  QLabel* model_help_;
  QLabel* preset_help_;
  QWidget* preset_box_;
};

}  // namespace ty::ui
