#pragma once

#include "widgets/common/job.h"
#include "widgets/common/side_pane.h"
#include "widgets/session/session.h"

class QBoxLayout;
class QButtonGroup;
class QPushButton;

namespace ty::ui {

class Banner;
class SnapshotPicker;

/// A side pane for one thing to do with a run: some fields, a button, and then progress and the outcome in place.
class TaskPane : public SidePane {
  Q_OBJECT
 public:
  TaskPane(const Session& session, std::string run, const QString& title, const QString& help, const QString& action);

 protected:
  /// The button was pressed.
  virtual void act() = 0;
  /// A pane that reads a file fills in data_request() and sends it here. An answer to a question sends it again.
  virtual void send_data_request() {}
  api::DataRequest& data_request() { return data_request_; }

  const Session& session() const { return session_; }
  const std::string& run() const { return run_; }
  QBoxLayout* fields() const { return fields_; }
  Job* job() const { return job_; }
  Banner* outcome() const { return outcome_; }
  /// Lets the person choose among the snapshots, if there are several.
  SnapshotPicker* add_snapshots(const Repeated<api::Snapshot>& snapshots);
  /// Above the button, where it is seen however long the fields are.
  void add_result(QWidget* result);
  /// Another way to act, above the main button, and ready when that is.
  void add_other_action(const char* name, const QString& text, const std::function<void()>& act);
  /// A card for each, named "format.csv" and so on. The group's ids are their places, and the first is chosen.
  QButtonGroup* add_formats(const Repeated<api::Format>& formats);
  /// Whether the fields allow the action.
  void set_ready(bool ready);
  /// Lists the files that were written, with any notices.
  void show_written(const api::Files& written, const std::vector<Text>& notices);
  /// Starts work that writes files, and lists them when it is done.
  void write(auto work) {
    job_->replace(std::move(work), [this](const api::Files& written, const std::vector<Text>& notices) {
      show_written(written, notices);
    });
  }

 private:
  const Session& session_;
  std::string run_;
  api::DataRequest data_request_;
  bool ready_ = true;
  Job* job_ = new Job(this);
  Banner* outcome_;
  QBoxLayout* fields_;
  QBoxLayout* foot_;
  QPushButton* action_;
  QPushButton* other_action_ = nullptr;
};

/// The folder that holds the run's data, where its file dialogs start.
inline QString data_folder(const api::RunSpec& spec) {
  return to_qt(std::filesystem::path(spec.dataset().source()).parent_path());
}

}  // namespace ty::ui
