#include "widgets/runs/runs_page.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QShortcut>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/runs/notes_editor.h"
#include "widgets/runs/run_menu.h"
#include "widgets/runs/run_remover.h"
#include "widgets/session/preferences.h"
#include "widgets/session/run_scheduler.h"
#include "widgets/table/table.h"

namespace ty::ui {

RunsPage::RunsPage(const Session& session)
    : Page(tr("Runs")),
      session_(session),
      lists_(new Listings<api::RunList>(session.machines, this, [this] { merge(); })),
      table_(new Table("runs", run_columns())),
      search_(make_search_field(tr("Search names, tags and notes"))),
      grouped_(make_checkbox("grouped", tr("In groups"))),
      notes_(new NotesEditor(session, banner())),
      menu_(new RunMenu(session, banner(), this)),
      remover_(new RunRemover(session.machines, banner(), this)) {
  const auto make_actions = [this] {
    return row(8, {make_button("open_snapshot", tr("Open a snapshot…"), ButtonLook::plain, [this] { open_snapshot(); }),
                   make_button("new_run", tr("New run"), ButtonLook::accent, [this] { emit new_run_requested(); })});
  };
  actions_ = make_box(make_actions());
  add_action(actions_);
  for (const Job* job : {merge_job_, rows_job_, open_job_}) banner()->show_failures_of(job);

  table_->setAccessibleName(tr("Runs"));
  table_->allow_many_selected();
  table_->header()->moveSection(kMachineColumn, kDatasetColumn);
  table_->hideColumn(kMachineColumn);
  table_->set_placeholder(tr("Reading the runs…"));
  table_->setContextMenuPolicy(Qt::CustomContextMenu);
  list_ = make_card(column(8, {make_tools(), {table_, 1}, make_hairline(), notes_}), 8);
  empty_ = make_empty_state("runs", tr("No runs yet"),
                            tr("A run trains one model on one dataset. Its curves, log and snapshots stay here."),
                            make_actions());
  body()->addWidget(list_, 1);
  body()->addWidget(empty_, 1);
  for (QWidget* part : {actions_, empty_}) part->hide();
  enable_actions();

  connect(table_, &Table::selection_changed, this, &RunsPage::enable_actions);
  connect(table_, &Table::opened, this, &RunsPage::open);
  connect(table_, &Table::clicked, this,
          [this](const QModelIndex& index) { fold(index.data(RowsModel::kKeyRole).toString()); });
  connect(grouped_, &QCheckBox::toggled, this, [this](bool grouped) {
    session_.preferences->set("ungrouped_runs", !grouped);
    filter();
  });
  connect(menu_, &RunMenu::renamed, this, [this](const QString&, const QString& to) {
    wanted_ = to;
    reload();
  });
  connect(new QShortcut(Qt::Key_F2, table_, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, menu_,
          &RunMenu::ask_for_name);
  connect(table_, &QWidget::customContextMenuRequested, this,
          [this](const QPoint& place) { menu_->popup(table_->viewport()->mapToGlobal(place)); });
  connect(new QShortcut(QKeySequence::Delete, table_, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
          remove_, &QPushButton::click);
  connect(search_, &QLineEdit::textChanged, this, &RunsPage::filter);
  connect(notes_, &NotesEditor::saved, this, &RunsPage::reload);
  connect(remover_, &RunRemover::list_changed, this, &RunsPage::reload);
  poll_while_shown(this, 1000, [this] { lists_->poll(); });
  connect(session.machines, &Machines::changed, this, [this] {
    if (!runs_->parts.empty()) filter();
  });
}

QLayout* RunsPage::make_tools() {
  earlier_ = make_button("earlier", tr("Earlier"), ButtonLook::flat, [this] { move_in_queue(-1); });
  later_ = make_button("later", tr("Later"), ButtonLook::flat, [this] { move_in_queue(1); });
  resume_ = make_button("resume", tr("Resume"), ButtonLook::plain, [this] {
    selected_machine().scheduler->start(name_in(table_->selected_key()).toStdString());
    emit run_opened(table_->selected_key());
  });
  compare_ = make_button("compare", tr("Compare"), ButtonLook::plain,
                         [this] { emit comparison_requested(table_->selected_keys()); });
  remove_ = make_button("remove", tr("Remove"), ButtonLook::plain, [this] { remove(); });
  open_ = make_button("open", tr("Open"), ButtonLook::plain, [this] { emit run_opened(table_->selected_key()); });
  search_->setMaximumWidth(336);
  grouped_->setChecked(!session_.preferences->value("ungrouped_runs").toBool());
  grouped_->setToolTip(tr("By dataset and sweep. A double click on a sweep opens its page."));
  return row(8, {{search_, 1000}, grouped_, {}, earlier_, later_, resume_, remove_, compare_, open_, menu_->button()});
}

void RunsPage::hideEvent(QHideEvent* /*event*/) { lists_->hurry(); }

void RunsPage::reload() { lists_->reload(); }

void RunsPage::merge() {
  merge_job_->replace(
      [parts = lists_->all()](const Call&) { return std::make_shared<const RunList>(merge_run_lists(parts)); },
      [this](const std::shared_ptr<const RunList>& runs) {
        free_elsewhere(std::exchange(runs_, runs));
        filter();
      });
}

void RunsPage::filter() {
  QueuePlaces queue;
  for (const Session* session : session_.machines->all()) queue[session->machine] = session->scheduler->queue_places();
  rows_job_->replace([runs = runs_, wanted = RunFilter{search_->text().trimmed(), grouped_->isChecked(), folded_},
                      models = session_.models,
                      queue](const Progress& progress) { return run_rows(*runs, wanted, *models, queue, progress); },
                     [this](std::vector<Row> rows) { show_rows(std::move(rows)); });
}

void RunsPage::fold(const QString& heading) {
  if (!is_heading_key(heading)) return;
  if (!folded_.remove(heading)) folded_.insert(heading);
  filter();
}

void RunsPage::open(const QString& key) {
  if (!is_heading_key(key)) return emit run_opened(key);
  if (sweep_of_heading(key).isEmpty()) return fold(key);
  // The first half of a double click has folded it.
  folded_.remove(key);
  emit sweep_opened(sweep_of_heading(key));
}

void RunsPage::show_columns() {
  const bool has_machines = session_.machines->has_servers(), is_grouped = runs_->has_groups && grouped_->isChecked();
  // The names need the room.
  table_->setColumnHidden(kProgressColumn, !runs_->any_unfinished);
  if (table_->isColumnHidden(kTagsColumn) == runs_->any_tags)
    table_->setColumnWidth(kDatasetColumn, runs_->any_tags ? 96 : 128);
  table_->setColumnHidden(kTagsColumn, !runs_->any_tags);
  table_->setColumnHidden(kDatasetColumn, is_grouped);
  table_->setColumnHidden(kMachineColumn, !has_machines);
  table_->setColumnHidden(kCreatedColumn, has_machines && (!is_grouped || runs_->any_tags));
}

void RunsPage::show_rows(std::vector<Row> rows) {
  const auto all = static_cast<int>(runs_->runs.size());
  int queued = runs_->queued;
  for (const Session* session : session_.machines->all()) queued += session->scheduler->state().queue_size();
  const auto shown = static_cast<int>(std::ranges::count(rows, 0, &Row::heading));
  table_->set_rows(std::move(rows));
  show_columns();
  grouped_->setVisible(runs_->has_groups);
  table_->set_placeholder(tr("No run matches “%1”.").arg(search_->text().trimmed()));
  if (runs_->find(wanted_) != nullptr) table_->select(std::exchange(wanted_, {}));
  // Selecting scrolls, which must not take a heading from under the pointer.
  if (!table_->selectionModel()->hasSelection() && !table_->currentIndex().data(RowsModel::kHeadingRole).toBool())
    table_->select({});
  for (QWidget* part : {actions_, list_}) part->setHidden(all == 0);
  empty_->setVisible(all == 0);
  QString count = all == 1 ? tr("1 run in this workspace") : tr("%n runs in this workspace", nullptr, all);
  if (session_.machines->has_servers()) count = all == 1 ? tr("1 run") : tr("%n runs", nullptr, all);
  set_status(dotted({count, shown < all ? tr("%n shown", nullptr, shown) : QString(),
                     runs_->running > 0 ? tr("%n running", nullptr, runs_->running) : QString(),
                     queued > 0 ? tr("%n queued", nullptr, queued) : QString(), session_.machines->absences()}));
  enable_actions();
}

std::vector<ListedRun> RunsPage::selected_runs() const {
  std::vector<ListedRun> runs;
  for (const QString& key : table_->selected_keys()) {
    if (const api::Run* run = runs_->find(key)) runs.push_back({key, run});
  }
  return runs;
}

const Session& RunsPage::selected_machine() const { return session_.machines->of(table_->selected_key()); }

void RunsPage::enable_actions() {
  const std::vector<ListedRun> runs = selected_runs();
  const api::Run* one = runs.size() == 1 ? runs.front().run : nullptr;
  const Session& session = runs.empty() ? session_ : session_.machines->of(runs.front().key);
  const bool live = std::ranges::any_of(runs, [](const ListedRun& listed) { return is_live(listed.run->status()); });
  resume_->setVisible(one != nullptr && (one->status() == api::Run::INTERRUPTED || one->status() == api::Run::STOPPED));
  const std::map<std::string, int> queue = session.scheduler->queue_places();
  const int place = one != nullptr && queue.contains(one->name()) ? queue.at(one->name()) : 0;
  for (QPushButton* mover : {earlier_, later_}) mover->setVisible(place > 0);
  earlier_->setEnabled(place > 1);
  later_->setEnabled(place > 0 && place < std::ssize(queue));
  open_->setEnabled(one != nullptr);
  remove_->setEnabled(!runs.empty() && !live);
  remove_->setToolTip(live ? tr("Stop the run before removing it.") : QString());
  compare_->setEnabled(runs.size() > 1 && std::ssize(runs) <= kMostSweepRuns);
  compare_->setToolTip(tr("Select from 2 to %1 runs, with Ctrl or Shift.").arg(integer_text(kMostSweepRuns)));
  menu_->set_run(session, one);
  notes_->show_run(session, one);
}

void RunsPage::move_in_queue(int by) {
  api::MoveRequest request;
  request.set_run(name_in(table_->selected_key()).toStdString());
  request.set_by(by);
  selected_machine().services->scheduler.move(request);
  filter();
}

void RunsPage::open_snapshot() {
  ask_for_folder(this, tr("Open a snapshot's folder"), [this](const QString& folder) {
    banner()->dismiss();
    api::RestoreRequest request;
    request.set_folder(folder.toStdString());
    open_job_->add(session_.request(&SnapshotService::restore, request),
                   [this](const api::Run& run) { emit run_opened(to_qt(run.name())); });
  });
}

void RunsPage::remove() {
  QStringList keys;
  for (const ListedRun& listed : selected_runs()) keys << listed.key;
  remover_->remove(keys);
}

}  // namespace ty::ui
