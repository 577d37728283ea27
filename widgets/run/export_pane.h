#pragma once

#include "widgets/run/task_pane.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;

namespace ty::ui {

/// Writes what a run has learned, in one of its model's formats.
class ExportPane : public TaskPane {
  Q_OBJECT
 public:
  ExportPane(const Session& session, std::string run, const api::RunDetails& details,
             const Repeated<api::Snapshot>& snapshots, std::optional<int64_t> step = {});

 private:
  void act() override;
  void export_to(const QString& path, bool to_free_name);
  /// Exports under a free name.
  void export_into(const QString& folder) { export_to(folder + '/' + file_name(), true); }
  void add_layers(const Repeated<api::Layer>& layers);
  bool exports_vectors() const;
  QString file_name() const;

  SnapshotPicker* snapshot_;
  QString folder_;
  const Repeated<api::Format>& formats_;
  QButtonGroup* format_;
  QComboBox* layer_ = nullptr;
  QCheckBox* escape_;
};

}  // namespace ty::ui
