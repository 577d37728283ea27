// Closing the window while runs train.

#include <QCloseEvent>
#include <QMessageBox>
#include <QPushButton>
#include <QStackedLayout>

#include "engine/run/fresh_process.h"
#include "widgets/common/job.h"
#include "widgets/session/preferences.h"
#include "widgets/session/run_queue.h"
#include "widgets/session/trainers.h"
#include "widgets/window/main_window.h"
#include "widgets/window/waiting_page.h"
#include "widgets/window/workspace_view.h"

namespace ty::ui {

void MainWindow::closeEvent(QCloseEvent* event) {
  preferences_->set("geometry", saveGeometry());
  preferences_->set("section", static_cast<int>(sidebar_->marked()));
  if (!closing_ && (workspace_ == nullptr || workspace_->trainers()->count() == 0)) return;
  event->ignore();
  if (!closing_ && !show_unsaved_run() && findChild<QMessageBox*>() == nullptr) ask_to_close();
}

bool MainWindow::show_unsaved_run() {
  const std::string run = workspace_->trainers()->waiting_to_save();
  if (run.empty()) return false;
  workspace_->show_run(
      to_qt(run), Tone::bad,
      tr("The window stays open, since this run exists only in memory. Save it elsewhere, or discard it."));
  return true;
}

void MainWindow::ask_to_close() {
  const int runs = workspace_->trainers()->count() + workspace_->trainers()->queue()->size();
  auto* question = new QMessageBox(this);
  question->setAttribute(Qt::WA_DeleteOnClose);
  question->setWindowTitle(tr("Close Trainyard?"));
  question->setTextFormat(Qt::PlainText);
  question->setText(runs == 1 ? tr("A run is still training.") : tr("%n runs are still training.", nullptr, runs));
  question->setInformativeText(tr(
      "In the background, training goes on without the window, and shows again when you open it. A stopped run can be resumed later."));
  const auto offer = [&](const char* name, const QString& text, bool in_background) {
    QPushButton* button = question->addButton(text, QMessageBox::AcceptRole);
    button->setObjectName(name);
    connect(
        button, &QPushButton::clicked, this, [this, in_background] { stop_runs_and_close(in_background); },
        Qt::QueuedConnection);
    return button;
  };
  question->setDefaultButton(offer("train_in_background", tr("Keep training in the background"), true));
  offer("stop_and_close", tr("Snapshot and stop"), false);
  question->addButton(tr("Cancel"), QMessageBox::RejectRole)->setObjectName("cancel_closing");
  catch_up_with_theme(question);
  question->open();
}

void MainWindow::set_closing(bool closing) {
  closing_ = closing;
  sidebar_->setEnabled(!closing);
  waiting_->show_wait(tr("Taking a snapshot…"), tr("The window closes as soon as it is safely on the disk."));
  pages_->setCurrentWidget(closing ? static_cast<QWidget*>(waiting_) : workspace_);
}

void MainWindow::stop_runs_and_close(bool in_background) {
  if (show_unsaved_run()) return;
  Trainers* trainers = workspace_->trainers();
  set_closing(true);
  auto* attempt = new Job(this);
  const auto stay = [this, attempt] {
    disconnect(workspace_->trainers(), nullptr, attempt, nullptr);
    attempt->deleteLater();
    set_closing(false);
  };
  const std::vector<std::vector<std::string>> lines = trainers->stop_all();
  const auto leave = [=, this] {
    attempt->add(
        [workbench = workspace_->workbench(), lines, in_background](const Progress&) {
          if (!in_background) return;
          for (const std::vector<std::string>& runs : lines) train_in_background(*workbench, runs);
        },
        [=, this] {
          stay();
          close();
        });
  };
  connect(attempt, &Job::failed, this, [=, this](const QString& problem) {
    stay();
    workspace_->show_problem(problem);
  });
  connect(trainers, &Trainers::cannot_save, attempt, [=, this](const RunRecord& run) {
    if (!run.waits_to_save) return;
    stay();
    show_unsaved_run();
  });
  connect(trainers, &Trainers::ended, attempt, [=](const std::string& /*run*/, const QString& problem) {
    // After a failure the window stays, with the banner that says what went wrong.
    if (!problem.isEmpty()) return stay();
    if (trainers->count() == 0) leave();
  });
  if (trainers->count() == 0) leave();
}

void MainWindow::shut_down() {
  const auto close_if_idle = [this] {
    if (workspace_ != nullptr && workspace_->trainers()->count() > 0) return;
    closing_ = false;
    close();
  };
  for (QDialog* dialog : findChildren<QDialog*>()) dialog->reject();
  if (workspace_ != nullptr) {
    set_closing(true);
    connect(workspace_->trainers(), &Trainers::ended, this, close_if_idle);
    workspace_->trainers()->interrupt_all();
  }
  close_if_idle();
}

}  // namespace ty::ui
