#pragma once

// The two ways in which a run's result leaves the app.

#include "widgets/run/task_pane.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;

namespace ty::ui {

class FieldEditor;
struct RunFacts;

class ExportPane : public TaskPane {
  Q_OBJECT
 public:
  ExportPane(const Session& session, std::string run, const RunFacts& facts, std::optional<int64_t> step = {});

 private:
  void act() override;
  /// With an empty `file`, under a free name in the folder that the second button names.
  void export_to(const fs::path& file);
  void add_layers(const std::vector<LayerOutline>& layers);
  bool exports_vectors() const;

  const Session& session_;
  std::string run_;
  std::optional<int64_t> step_;
  QString folder_;
  std::vector<ExportFormat> formats_;
  QButtonGroup* format_;
  QComboBox* layer_ = nullptr;
  QCheckBox* escape_;
};

class PredictPane : public TaskPane {
  Q_OBJECT
 public:
  PredictPane(const Session& session, std::string run, const RunFacts& facts);

 private:
  void act() override;

  const Session& session_;
  std::string run_;
  FieldEditor* input_;
  QCheckBox* escape_;
};

}  // namespace ty::ui
