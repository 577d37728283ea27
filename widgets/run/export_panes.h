#pragma once

// The two ways in which a run's result leaves the app.

#include "widgets/run/task_pane.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;

namespace ty::ui {

class FieldEditor;

class ExportPane : public TaskPane {
  Q_OBJECT
 public:
  ExportPane(const Session& session, std::string run, const api::RunDetails& details, std::optional<int64_t> step = {});

 private:
  void act() override;
  void export_to(const QString& path, bool to_free_name);
  /// Exports under a free name.
  void export_into(const QString& folder) { export_to(folder + '/' + file_name(), true); }
  void add_layers(const Repeated<api::Layer>& layers);
  bool exports_vectors() const;
  QString file_name() const;

  std::optional<int64_t> step_;
  QString folder_;
  const Repeated<api::Format>& formats_;
  QButtonGroup* format_;
  QComboBox* layer_ = nullptr;
  QCheckBox* escape_;
};

class PredictPane : public TaskPane {
  Q_OBJECT
 public:
  PredictPane(const Session& session, std::string run, const api::RunDetails& details);

 private:
  void act() override;
  void send_data_request() override;

  FieldEditor* input_;
  QButtonGroup* format_;
  QCheckBox* shap_;
  QCheckBox* escape_;
};

}  // namespace ty::ui
