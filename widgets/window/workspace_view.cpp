#include "widgets/window/workspace_view.h"

#include "widgets/common/banner.h"
#include "widgets/compare/compare_page.h"
#include "widgets/datasets/catalog_page.h"
#include "widgets/datasets/import_page.h"
#include "widgets/datasets/welcome_page.h"
#include "widgets/new_run/new_run_page.h"
#include "widgets/preferences/disk_card.h"
#include "widgets/preferences/preferences_page.h"
#include "widgets/run/run_page.h"
#include "widgets/runs/run_menu.h"
#include "widgets/runs/run_remover.h"
#include "widgets/runs/run_words.h"
#include "widgets/runs/runs_page.h"
#include "widgets/session/machines.h"
#include "widgets/session/preferences.h"
#include "widgets/session/run_scheduler.h"

namespace ty::ui {

WorkspaceView::WorkspaceView(const Machines* machines)
    : machines_(machines),
      session_(machines->local()),
      catalog_(new CatalogPage(session_)),
      welcome_(new WelcomePage(session_)),
      import_(new ImportPage(session_)) {
  for (QWidget* page : std::initializer_list<QWidget*>{catalog_, welcome_, import_}) addWidget(page);
  connect_dataset_pages();
  machines->follow(this, [this](const Session& session) { connect_scheduler(session); });
  connect(machines, &Machines::removed, this, &WorkspaceView::close_pages_of);
}

WorkspaceView::~WorkspaceView() {
  // A page that closes may still signal to this object.
  while (count() > 0) delete widget(0);
}

void WorkspaceView::connect_dataset_pages() {
  connect(catalog_, &CatalogPage::add_requested, this, [this] { show_welcome(false); });
  connect(catalog_, &CatalogPage::run_requested, this, &WorkspaceView::show_new_run);
  connect(catalog_, &CatalogPage::found_empty, this, [this] {
    if (catalog_->isVisible()) show_welcome(true);
  });
  connect(welcome_, &WelcomePage::source_chosen, this, &WorkspaceView::import);
  connect(welcome_, &WelcomePage::imported, this, &WorkspaceView::show_dataset);
  connect(welcome_, &WelcomePage::cancelled, this, &WorkspaceView::show_datasets);
  connect(import_, &ImportPage::imported, this, [this](const QString& dataset) {
    session_.preferences->add_recent_file(source_);
    show_dataset(dataset);
  });
  connect(import_, &ImportPage::run_imported, this,
          [this](const QString& dataset, const api::RunSpec& spec, const QString& notices) {
            session_.preferences->add_recent_file(source_);
            show_filled_run(dataset, spec, notices);
          });
  connect(import_, &ImportPage::cancelled, this, &WorkspaceView::show_datasets);
}

RunsPage* WorkspaceView::runs_page() {
  if (runs_ != nullptr) return runs_;
  addWidget(runs_ = new RunsPage(session_));
  connect(runs_, &RunsPage::new_run_requested, this, [this] { show_new_run({}); });
  connect(runs_, &RunsPage::run_opened, this, [this](const QString& run) { show_run(run); });
  connect(runs_->remover(), &RunRemover::removed, this, [this](const QString& run) {
    close_run(run);
    emit place_gone({Place::Kind::run, {run}});
  });
  connect(runs_, &RunsPage::comparison_requested, this, &WorkspaceView::show_comparison);
  connect(runs_, &RunsPage::sweep_opened, this, &WorkspaceView::show_sweep);
  connect_menu(runs_->menu());
  return runs_;
}

NewRunPage* WorkspaceView::new_run_page() {
  if (new_run_ != nullptr) return new_run_;
  addWidget(new_run_ = new NewRunPage(session_));
  connect(new_run_, &NewRunPage::sweep_started, this, [this](const QString& sweep, const QString& refusals) {
    show_sweep(sweep);
    compare_->banner()->show_message(Tone::warning, refusals);
  });
  connect(new_run_, &NewRunPage::started, this, [this](const QString& run) { show_run(run); });
  connect(new_run_, &NewRunPage::created_for_other_machines, this, [this](const QString& run) {
    show_run(run);
    run_pages_[run]->offer_launch();
  });
  connect(new_run_, &NewRunPage::found_no_dataset, this, [this] {
    show_welcome(true);
    emit place_gone({Place::Kind::new_run});
  });
  connect(new_run_, &NewRunPage::dataset_requested, this, [this](const QString& dataset) {
    catalog_->select(dataset);
    show_datasets();
  });
  connect(new_run_, &NewRunPage::queued, this, [this](const QString& refusals) {
    runs_page()->banner()->show_message(Tone::warning, refusals);
    show_runs();
  });
  return new_run_;
}

void WorkspaceView::close_pages_of(const Session& session) {
  for (const auto& entry : std::map(run_pages_)) {
    if (machine_in(entry.first) == session.machine) close_run(entry.first);
  }
  if (runs_ != nullptr) runs_->remover()->forget(session);
}

void WorkspaceView::connect_scheduler(const Session& session) {
  connect(session.scheduler, &RunScheduler::ended, this,
          [this, &session](const api::Run& record, const QString& problem, bool data_changed) {
            report_end(session, record, problem, data_changed);
          });
  connect(session.scheduler, &RunScheduler::cannot_save, this, [this, &session](const api::Run& record) {
    const QString run = session.key_of(record.name());
    if (run_pages_.contains(run) && run_pages_[run] == currentWidget()) return;
    static_cast<Page*>(currentWidget())
        ->banner()
        ->show_message(Tone::warning,
                       tr("The run “%1” cannot save. %2").arg(key_text(run), translated(record.problem())),
                       {tr("Open it"), [this, run] { show_run(run); }});
  });
}

void WorkspaceView::connect_menu(const RunMenu* menu) {
  connect(menu, &RunMenu::cloned, this, &WorkspaceView::show_filled_run);
  connect(menu, &RunMenu::sweep_requested, this, &WorkspaceView::show_sweep);
  connect(menu, &RunMenu::sweep_started, this, [this](const QString& sweep, const QString& notices) {
    show_sweep(sweep);
    compare_->banner()->show_message(Tone::accent, notices);
  });
  connect(menu, &RunMenu::renamed, this, &WorkspaceView::follow_rename);
  connect(menu, &RunMenu::report_requested, this, [this](const QString& run) {
    show_run(run);
    run_pages_[run]->offer_report();
  });
}

ComparePage* WorkspaceView::compare_page() {
  if (compare_ == nullptr) {
    compare_ = new ComparePage(session_);
    addWidget(compare_);
    connect(compare_, &ComparePage::run_opened, this, [this](const QString& run) { show_run(run); });
  }
  return compare_;
}

void WorkspaceView::show_sweep(const QString& sweep) {
  compare_page()->open_sweep(sweep);
  enter({Place::Kind::sweep, {sweep}}, compare_);
}

void WorkspaceView::show_comparison(const QStringList& runs) {
  compare_page()->open_runs(runs);
  enter({Place::Kind::comparison, runs}, compare_);
}

void WorkspaceView::go_to(const Place& place) {
  switch (place.kind) {
    case Place::Kind::runs:
      return show_runs();
    case Place::Kind::new_run:
      return enter(place, new_run_);
    case Place::Kind::run:
      return show_run(place.names.front());
    case Place::Kind::sweep:
      return show_sweep(place.names.front());
    case Place::Kind::comparison:
      return show_comparison(place.names);
    case Place::Kind::preferences:
      return show_preferences();
    default:
      return show_datasets();
  }
}

QString WorkspaceView::dataset_in_view() const {
  if (const auto* page = qobject_cast<const RunPage*>(currentWidget()))
    return page->session().key_of(page->record().dataset());
  // The list of runs and the form itself go on with the form's last dataset.
  const bool stays = new_run_ != nullptr && (currentWidget() == new_run_ || currentWidget() == runs_);
  return stays ? QString() : catalog_->selected_name();
}

void WorkspaceView::follow_rename(const QString& from, const QString& to) {
  emit run_renamed(from, to);
  if (!run_pages_.contains(from) || from == to) return;
  if (run_pages_[from]->isVisible()) return show_run(to);
  if (!run_pages_[from]->working()) close_run(from);
}

void WorkspaceView::show_filled_run(const QString& dataset, const api::RunSpec& spec, const QString& notices) {
  new_run_page()->open_filled(dataset, spec, notices);
  enter({Place::Kind::new_run}, new_run_);
}

void WorkspaceView::show_preferences() {
  if (preferences_ == nullptr) {
    preferences_ = new PreferencesPage(session_);
    addWidget(preferences_);
    connect(preferences_->disk(), &DiskCard::cleaned, this, [this](const Session& session) {
      if (runs_ != nullptr) runs_->remover()->forget(session);
    });
    connect(preferences_->disk(), &DiskCard::run_opened, this, [this](const QString& run) { show_run(run); });
  }
  enter({Place::Kind::preferences}, preferences_);
}

void WorkspaceView::show_problem(const QString& problem) {
  static_cast<Page*>(currentWidget())->banner()->show_message(Tone::bad, problem);
}

void WorkspaceView::show_recovery_notice(const QString& notice) {
  // The catalog gives way to the welcome page if no dataset is left.
  for (Page* page : std::initializer_list<Page*>{catalog_, welcome_})
    page->banner()->show_message(Tone::warning, notice);
}

void WorkspaceView::enter(const Place& place, QWidget* page) {
  // Else the focus of the page that is left would jump to some button.
  setFocus();
  setCurrentWidget(page);
  emit entered(place);
}

void WorkspaceView::show_datasets() {
  enter({Place::Kind::datasets}, import_->importing() ? static_cast<QWidget*>(import_) : catalog_);
}

void WorkspaceView::show_runs() { enter({Place::Kind::runs}, runs_page()); }

void WorkspaceView::import(const QString& source) {
  welcome_->banner()->dismiss();
  if (import_->importing()) {
    import_->banner()->show_message(Tone::warning,
                                    tr("Let this import finish, or cancel it, before starting another."));
  } else {
    source_ = source;
    import_->open(machines_->holder_of(source), source);
  }
  enter({Place::Kind::adding}, import_);
}

void WorkspaceView::refuse_many_sources() {
  show_welcome(false);
  welcome_->banner()->show_message(
      Tone::warning,
      tr("Drop one file at a time. If these are parts of one dataset, drop the folder that holds them."));
}

void WorkspaceView::show_welcome(bool first_visit) {
  welcome_->set_first_visit(first_visit);
  enter({first_visit ? Place::Kind::datasets : Place::Kind::adding}, welcome_);
}

void WorkspaceView::show_dataset(const QString& dataset) {
  catalog_->banner()->dismiss();
  catalog_->select(dataset);
  if (import_->isVisible() || welcome_->isVisible()) show_datasets();
}

void WorkspaceView::show_new_run(const QString& dataset, const QString& goal) {
  new_run_page()->open(dataset, goal);
  enter({Place::Kind::new_run}, new_run_);
}

void WorkspaceView::show_run(const QString& run, Tone tone, const QString& message) {
  for (const auto& [name, page] : std::map(run_pages_)) {
    if (name != run && !page->working()) close_run(name);
  }
  RunPage*& page = run_pages_[run];
  if (page == nullptr) {
    const Session& session = machines_->of(run);
    page = new RunPage(session, name_in(run));
    addWidget(page);
    connect_menu(page->menu());
    connect(page, &RunPage::improve_requested, page->menu(), &RunMenu::improve);
    connect(page, &RunPage::new_run_requested, this,
            [this, &session](const QString& dataset) { show_new_run(session.key_of(dataset)); });
    connect(page, &RunPage::restored, this, [this, &session](const QString& new_run, const QString& notice) {
      show_run(session.key_of(new_run), Tone::good, notice);
    });
  }
  if (!message.isEmpty()) page->banner()->show_message(tone, message);
  enter({Place::Kind::run, {run}}, page);
}

void WorkspaceView::close_run(const QString& run) {
  if (auto entry = run_pages_.extract(run)) entry.mapped()->deleteLater();
}

void WorkspaceView::report_end(const Session& session, const api::Run& record, const QString& problem,
                               bool data_changed) {
  const QString run = session.key_of(record.name());
  if (problem.isEmpty() && record.status() == api::Run::FINISHED)
    emit run_ended(tr("“%1” has finished").arg(key_text(run)),
                   dotted({score_text(*session_.models, record), seconds_text(record.train_seconds())}));
  if (problem.isEmpty()) return;
  emit run_ended(tr("“%1” has failed").arg(key_text(run)), problem);
  auto* page = static_cast<Page*>(currentWidget());
  if (data_changed) {
    api::TrainRequest request;
    request.set_as_imported(true);
    const auto go_on = [&session, name = record.name(), request] { session.scheduler->start(name, request); };
    return page->banner()->show_message(Tone::bad, problem, {tr("Resume as imported"), go_on});
  }
  if (run_pages_.contains(run) && run_pages_[run] == page) return page->banner()->show_message(Tone::bad, problem);
  page->banner()->show_message(Tone::bad, tr("The run “%1” failed: %2").arg(key_text(run), problem),
                               {tr("Open it"), [this, run] { show_run(run); }});
}

}  // namespace ty::ui
