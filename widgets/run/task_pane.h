#pragma once

#include "widgets/common/side_pane.h"
#include "widgets/session/session.h"

class QBoxLayout;
class QButtonGroup;
class QPushButton;

namespace ty::ui {

class Banner;
class Job;

/// Gives `use` the run's newest good snapshot, and adds to its result's notices any damaged ones that were passed over.
/// With `step`, it is that snapshot. It blocks.
template <class Use>
auto with_newest_model(const Workbench& workbench, const std::string& run, const Progress& progress, const Use& use,
                       std::optional<int64_t> step = {}) {
  const OpenedModel opened = workbench.open_snapshot(run, step, progress);
  auto result = use(*opened.model);
  result.notices.insert(result.notices.begin(), opened.notices.begin(), opened.notices.end());
  return result;
}

/// A side pane for one thing to do with a run: some fields, a button, and then progress and the outcome in place.
class TaskPane : public SidePane {
  Q_OBJECT
 public:
  TaskPane(const QString& title, const QString& help, const QString& action);

 protected:
  /// The button was pressed.
  virtual void act() = 0;

  QBoxLayout* fields() const { return fields_; }
  Job* job() const { return job_; }
  Banner* outcome() const { return outcome_; }
  /// Above the button, where it is seen however long the fields are.
  void add_result(QWidget* result);
  /// Another way to act, above the main button, and ready when that is.
  void add_other_action(const char* name, const QString& text, const std::function<void()>& act);
  /// A card for each, named "format.csv" and so on. The group's ids are their places, and the first is chosen.
  QButtonGroup* add_formats(const std::vector<ExportFormat>& formats);
  /// Whether the fields allow the action.
  void set_ready(bool ready);
  /// Lists the files, with any notices.
  void show_written(const ExportResult& result);

 private:
  bool ready_ = true;
  Job* job_;
  Banner* outcome_;
  QBoxLayout* fields_;
  QBoxLayout* foot_;
  QPushButton* action_;
  QPushButton* other_action_ = nullptr;
};

}  // namespace ty::ui
