#include "widgets/window/main_window.h"

#include <QCloseEvent>
#include <QDialog>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QShortcut>
#include <QStackedLayout>
#include <array>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/tab_order.h"
#include "widgets/devices/devices_page.h"
#include "widgets/help/help_page.h"
#include "widgets/session/machines.h"
#include "widgets/session/preferences.h"
#include "widgets/theme/icons.h"
#include "widgets/window/active_runs.h"
#include "widgets/window/waiting_page.h"
#include "widgets/window/window_closer.h"
#include "widgets/window/workspace_view.h"

namespace ty::ui {
namespace {

struct PlaceFacts {
  Section section;
  const char* heading;  ///< Of its part of docs/desktop.md.
};

/// In the order of Place::Kind. The help has no section of its own.
constexpr std::array<PlaceFacts, 9> kPlaceFacts = {{{Section::datasets, "datasets"},
                                                    {Section::datasets, "datasets"},
                                                    {Section::runs, "the-list-of-runs"},
                                                    {Section::runs, "starting-a-run"},
                                                    {Section::runs, "the-run-page"},
                                                    {Section::runs, "comparing-runs"},
                                                    {Section::runs, "comparing-runs"},
                                                    {Section::devices, "devices"},
                                                    {Section::preferences, "preferences"}}};

const PlaceFacts& facts_of(const Place& place) { return kPlaceFacts.at(static_cast<size_t>(place.kind)); }

}  // namespace

MainWindow::MainWindow(const std::shared_ptr<Services>& services, Preferences* preferences)
    : preferences_(preferences != nullptr ? preferences : new Preferences(Preferences::Storage::memory, this)),
      machines_(new Machines(preferences_, this)),
      sidebar_(new Sidebar(machines_)),
      pages_(new QStackedLayout),
      waiting_(new WaitingPage),
      devices_(new DevicesPage(machines_)),
      drop_overlay_(make_empty_state("import", tr("Drop to import"), tr("You will see a preview first."), row(0))) {
  setWindowTitle("Trainyard");
  setWindowIcon(line_icon("trainyard"));
  setAcceptDrops(true);
  if (!restoreGeometry(preferences_->value("geometry").toByteArray())) resize(1280, 720);
  setLayout(row(0, {sidebar_, {pages_, 1}}));
  pages_->addWidget(waiting_);
  pages_->addWidget(devices_);
  set_look(drop_overlay_, "drop-overlay");
  follow_theme(drop_overlay_);
  drop_overlay_->setParent(this);
  // A page beneath it may take the drop for itself.
  drop_overlay_->setAttribute(Qt::WA_TransparentForMouseEvents);
  drop_overlay_->hide();
  setFocus();

  connect(sidebar_, &Sidebar::chosen, this, &MainWindow::show_section);
  connect(sidebar_, &Sidebar::back_requested, this, &MainWindow::go_back);
  connect(sidebar_, &Sidebar::help_requested, this, &MainWindow::show_help);
  connect(sidebar_, &Sidebar::theme_switched, this, [this] {
    preferences_->set_theme(current_scheme() == Scheme::dark ? "dark" : "light");
    emit theme_switched();
  });
  add_shortcuts();
  connect(open_job_, &Job::failed, this, [this](const QString& message) {
    waiting_->show_wait(tr("The workspace could not be opened"), {});
    const auto choose = [this] {
      ask_for_folder(this, tr("Choose a workspace"),
                     [this](const QString& root) { open_workspace(std::make_shared<Services>(to_path(root))); });
    };
    waiting_->problem()->show_message(Tone::bad, message, {tr("Choose another folder…"), choose});
  });
  open_workspace(services);
  const int section = preferences_->value("section").toInt();
  sidebar_->mark(static_cast<Section>(std::clamp(section, 0, static_cast<int>(Section::preferences))));
}

MainWindow::~MainWindow() {
  // Its pages refer to the machines' sessions, so it goes before them.
  delete workspace_;
}

void MainWindow::add_shortcuts() {
  const auto add = [this](const QKeySequence& keys, const std::function<void()>& act) {
    connect(new QShortcut(keys, this), &QShortcut::activated, this, [this, act] {
      if (!closing()) act();
    });
  };
  add(Qt::CTRL | Qt::Key_Q, [this] { close(); });
  add(QKeySequence::Open,
      [this] { ask_for_file(this, tr("Import a file"), {}, [this](const QString& source) { import(source); }); });
  add(QKeySequence::New, [this] {
    if (workspace_ != nullptr) workspace_->show_new_run(workspace_->dataset_in_view());
  });
  add(QKeySequence::Find, [this] {
    for (QLineEdit* field : findChildren<QLineEdit*>("search")) {
      if (field->isVisible()) field->setFocus(Qt::ShortcutFocusReason);
    }
  });
}

bool MainWindow::focusNextPrevChild(bool next) { return step_focus(this, next); }

void MainWindow::open_workspace(const std::shared_ptr<Services>& services) {
  waiting_->show_wait(tr("Opening the workspace…"), to_qt(services->storage.root().value()));
  sidebar_->mark(Section::datasets);
  open_job_->replace(
      [services](const Call& call) {
        services->storage.open(call);
        return std::make_shared<const api::ModelList>(services->plans.models());
      },
      [this, services](std::shared_ptr<const api::ModelList> models, const std::vector<Text>& notices) {
        machines_->open_workspace(services, std::move(models));
        workspace_ = new WorkspaceView(machines_);
        pages_->addWidget(workspace_);
        closer_ = new WindowCloser(this, workspace_);
        connect(closer_, &WindowCloser::closing_changed, this, &MainWindow::show_closing);
        connect_workspace();
        if (history_.present().kind != Place::Kind::help) show_section(sidebar_->marked());
        workspace_->show_recovery_notice(translated(notices));
        if (!waiting_source_.isEmpty()) import(waiting_source_);
      });
}

void MainWindow::import(const QString& source) {
  waiting_source_ = source;
  if (workspace_ != nullptr) workspace_->import(source);
}

void MainWindow::connect_workspace() {
  connect(workspace_, &WorkspaceView::entered, this, [this](const Place& place) { arrive(place, workspace_); });
  connect(workspace_, &WorkspaceView::place_gone, this, [this](const Place& place) {
    history_.forget(place);
    sidebar_->allow_back(history_.has_earlier());
  });
  connect(workspace_, &WorkspaceView::run_renamed, this,
          [this](const QString& from, const QString& to) { history_.rename_run(from, to); });
  connect(workspace_, &WorkspaceView::run_ended, this, &MainWindow::run_ended);
  connect(machines_, &Machines::removed, this, [this](const Session& gone) {
    history_.forget_machine(gone.machine);
    sidebar_->allow_back(history_.has_earlier());
  });
  sidebar_->active_runs()->follow(machines_);
  connect(sidebar_->active_runs(), &ActiveRuns::run_opened, workspace_,
          [this](const QString& run) { workspace_->show_run(run); });
}

void MainWindow::show_section(Section section) {
  const auto* first = std::ranges::find(kPlaceFacts, section, &PlaceFacts::section);
  go_to({static_cast<Place::Kind>(first - kPlaceFacts.begin())});
}

void MainWindow::go_to(const Place& place) {
  setFocus();
  if (place.kind == Place::Kind::devices) return arrive(place, devices_);
  if (place.kind == Place::Kind::help) return arrive(place, help_);
  if (workspace_ == nullptr) return arrive(place, waiting_);
  workspace_->go_to(place);
}

void MainWindow::go_back() {
  if (const std::optional<Place> place = history_.go_back()) go_to(*place);
}

void MainWindow::show_help() {
  const Place from = history_.present();
  if (from.kind == Place::Kind::help) return;
  if (help_ == nullptr) pages_->addWidget(help_ = new HelpPage);
  go_to({Place::Kind::help});
  // The page must have its width before a heading can be found on it.
  QMetaObject::invokeMethod(
      help_, [this, from] { help_->open(QString("desktop.md#") + facts_of(from).heading); }, Qt::QueuedConnection);
}

void MainWindow::arrive(const Place& place, QWidget* widget) {
  if (closing()) return;
  pages_->setCurrentWidget(widget);
  if (place.kind != Place::Kind::help) sidebar_->mark(facts_of(place).section);
  history_.visit(place);
  sidebar_->allow_back(history_.has_earlier());
}

void MainWindow::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::BackButton && !closing()) return go_back();
  QWidget::mousePressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
  preferences_->set("geometry", saveGeometry());
  preferences_->set("section", static_cast<int>(sidebar_->marked()));
  event->setAccepted(closer_ == nullptr || closer_->request_close());
}

void MainWindow::shut_down() {
  for (QDialog* dialog : findChildren<QDialog*>()) dialog->reject();
  if (closer_ != nullptr) return closer_->interrupt_and_close();
  close();
}

bool MainWindow::closing() const { return closer_ != nullptr && closer_->closing(); }

void MainWindow::show_closing(bool closing) {
  sidebar_->setEnabled(!closing);
  waiting_->show_wait(tr("Taking a snapshot…"), tr("The window closes as soon as it is safely on the disk."));
  pages_->setCurrentWidget(closing ? static_cast<QWidget*>(waiting_) : workspace_);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (closing() || !event->mimeData()->urls().value(0).isLocalFile()) return;
  event->setDropAction(Qt::CopyAction);
  event->accept();
  drop_overlay_->setGeometry(pages_->geometry());
  drop_overlay_->raise();
  drop_overlay_->show();
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent* /*event*/) { drop_overlay_->hide(); }

void MainWindow::dropEvent(QDropEvent* event) {
  drop_overlay_->hide();
  event->setDropAction(Qt::CopyAction);
  event->accept();
  const QList<QUrl> urls = event->mimeData()->urls();
  if (urls.size() == 1) return import(urls.front().toLocalFile());
  if (workspace_ != nullptr) workspace_->refuse_many_sources();
}

}  // namespace ty::ui
