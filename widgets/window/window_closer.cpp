#include "widgets/window/window_closer.h"

#include <QMessageBox>
#include <QPushButton>

#include "widgets/common/job.h"
#include "widgets/session/machines.h"
#include "widgets/session/run_scheduler.h"
#include "widgets/window/workspace_view.h"

namespace ty::ui {

WindowCloser::WindowCloser(QWidget* window, WorkspaceView* workspace)
    : QObject(window), window_(window), workspace_(workspace) {}

bool WindowCloser::training() const {
  // A Slurm job goes on without the window.
  const api::SchedulerState state = workspace_->session().scheduler->state();
  return !std::ranges::all_of(state.active(), &api::Run::has_job) ||
         (!state.active().empty() && !state.queue().empty());
}

bool WindowCloser::request_close() {
  if (!closing_ && !training() && (is_agreed_ || fate_on_servers().isEmpty())) return true;
  if (!closing_ && !show_unsaved_run() && window_->findChild<QMessageBox*>() == nullptr) ask();
  return false;
}

bool WindowCloser::show_unsaved_run() {
  const api::SchedulerState state = workspace_->session().scheduler->state();
  const auto run = std::ranges::find(state.active(), true, &api::Run::waits_to_save);
  if (run == state.active().end()) return false;
  workspace_->show_run(
      to_qt(run->name()), Tone::bad,
      tr("The window stays open, since this run exists only in memory. Save it elsewhere, or discard it."));
  return true;
}

QString WindowCloser::fate_on_servers() const {
  QStringList sentences;
  for (const Session* session : workspace_->session().machines->all()) {
    const api::SchedulerState state = session->scheduler->state();
    if (session->server == nullptr || (state.active().empty() && state.queue().empty())) continue;
    sentences
        << tr("Training on %1 goes on without the window, and shows again when you open it.").arg(session->machine);
    if (!session->is_reachable())
      sentences << tr("But the link is down, so what you have asked since has not arrived.");
  }
  return sentences.join(' ');
}

void WindowCloser::close_now() {
  is_agreed_ = true;
  window_->close();
  is_agreed_ = false;
}

void WindowCloser::ask() {
  int runs = 0;
  for (const Session* session : workspace_->session().machines->all()) {
    const api::SchedulerState state = session->scheduler->state();
    runs += state.active_size() + state.queue_size();
  }
  auto* question = new QMessageBox(window_);
  question->setAttribute(Qt::WA_DeleteOnClose);
  question->setWindowTitle(tr("Close Trainyard?"));
  question->setTextFormat(Qt::PlainText);
  question->setText(runs == 1 ? tr("A run has not ended yet.") : tr("%n runs have not ended yet.", nullptr, runs));
  const QString own_fate = tr(
      "In the background, training goes on without the window, and shows again when you open it. A stopped run can be resumed later.");
  question->setInformativeText(((training() ? own_fate : QString()) + "\n\n" + fate_on_servers()).trimmed());
  const auto offer = [&](const char* name, const QString& text, bool in_background) {
    QPushButton* button = question->addButton(text, QMessageBox::AcceptRole);
    button->setObjectName(name);
    connect(
        button, &QPushButton::clicked, this, [=, this] { stop_runs_and_close(in_background); }, Qt::QueuedConnection);
    return button;
  };
  if (training()) {
    question->setDefaultButton(offer("train_in_background", tr("Keep training in the background"), true));
    offer("stop_and_close", fate_on_servers().isEmpty() ? tr("Snapshot and stop") : tr("Stop this computer's runs"),
          false);
  } else {
    question->setDefaultButton(offer("close_window", tr("Close the window"), true));
  }
  question->addButton(tr("Cancel"), QMessageBox::RejectRole)->setObjectName("cancel_closing");
  catch_up_with_theme(question);
  question->open();
}

void WindowCloser::stop_runs_and_close(bool in_background) {
  if (show_unsaved_run()) return;
  if (!training()) return close_now();
  const std::shared_ptr<Services> services = workspace_->session().services;
  const RunScheduler* scheduler = workspace_->session().scheduler;
  set_closing(true);
  auto* attempt = new Job(this);
  const auto end_attempt = [=, this] {
    disconnect(scheduler, nullptr, attempt, nullptr);
    attempt->deleteLater();
    set_closing(false);
  };
  const auto close_if_idle = [=, this, handover = services->scheduler.stop_all()] {
    if (training()) return;
    attempt->add(
        [services, handover, in_background](const Call&) {
          if (in_background) services->scheduler.hand_over(handover);
        },
        [=, this] {
          end_attempt();
          close_now();
        });
  };
  connect(attempt, &Job::failed, this, [=, this](const QString& problem) {
    end_attempt();
    workspace_->show_problem(problem);
  });
  connect(scheduler, &RunScheduler::cannot_save, attempt, [=, this](const api::Run& run) {
    if (!run.waits_to_save()) return;
    end_attempt();
    show_unsaved_run();
  });
  // After a failure the window stays, with the banner that says what went wrong.
  connect(scheduler, &RunScheduler::ended, attempt,
          [=](const api::Run&, const QString& problem) { problem.isEmpty() ? close_if_idle() : end_attempt(); });
  close_if_idle();
}

void WindowCloser::interrupt_and_close() {
  const auto close_if_idle = [this] {
    if (training()) return;
    closing_ = false;
    close_now();
  };
  set_closing(true);
  connect(workspace_->session().scheduler, &RunScheduler::ended, this, close_if_idle);
  workspace_->session().services->scheduler.interrupt_all();
  close_if_idle();
}

}  // namespace ty::ui
