#pragma once

#include <QWidget>
#include <optional>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QCheckBox;
class QLineEdit;
class QPushButton;

namespace ty::ui {

class Banner;
class LayersView;
class ListQuestion;
class PredictionCard;
class SampleView;
class SnapshotPicker;

/// Asks a run for its predictions or for one of its lists, shows the answer, and saves it. It opens on an answer that
/// needs no input. A file or a folder can be dropped on it.
class PredictPage : public QWidget {
  Q_OBJECT

 public:
  PredictPage(const Session& session, const api::RunDetails& details);

  void show_snapshots(const Repeated<api::Snapshot>& snapshots);
  /// The model has changed, so the question is asked again when the page is next seen.
  void refresh();
  /// Leaves out the single sample on a narrow page.
  void set_compact(bool compact);

 protected:
  void showEvent(QShowEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void lay_out();
  void take_file(const QString& file);
  void show_kind();
  void show_parts();
  api::DataRequest data_request() const;
  /// Asks what the fields say, as a new question.
  void ask();
  /// Sends the question, with the answers that were given about its file.
  void send();
  void send_for_list();
  void send_for_predictions();
  void show_answer(const QString& title, SampleTable table, const std::vector<Text>& notices);
  QString file_name() const;
  void save(const QString& file, bool to_free_name);

  const Session& session_;
  std::string run_;
  QString folder_;
  const api::ModelInfo& model_;
  bool has_layers_;
  bool compact_ = false;
  bool stale_ = true;
  bool ready_ = false;  ///< The card has read its form.
  std::vector<std::string> answers_;
  /// It is set while the start of a list is shown. Saving asks for the whole.
  std::optional<api::ListRequest> shown_list_;
  Job* job_ = new Job(this);
  Job* layers_job_ = new Job(this);
  Job* save_job_ = new Job(this);
  ListQuestion* question_;
  QLineEdit* file_;
  QWidget* choose_;
  SnapshotPicker* snapshot_;
  Banner* outcome_;
  SampleView* samples_;
  LayersView* layers_;
  PredictionCard* card_;
  QCheckBox* shap_;
  QCheckBox* show_layers_;
  QPushButton* save_as_;
  QPushButton* save_;
};

}  // namespace ty::ui
