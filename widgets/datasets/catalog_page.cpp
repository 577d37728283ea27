#include "widgets/datasets/catalog_page.h"

#include <QHeaderView>
#include <QLineEdit>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/polling.h"
#include "widgets/datasets/dataset_details.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

constexpr int kListWidth = 304;
constexpr int kCatalogMachineColumn = 2;
constexpr int kMachineColumnWidth = 80;

Cell size_cell(const api::Dataset& dataset) {
  if (dataset.may_be_misread() || dataset.read_differently())
    return {CatalogPage::tr("May be misread"), 0.0, Tone::warning};
  if (dataset.source_state() != api::Dataset::UNCHANGED) {
    const bool missing = dataset.source_state() == api::Dataset::MISSING;
    return {missing ? CatalogPage::tr("Source missing") : CatalogPage::tr("Source changed"), 0.0, Tone::warning};
  }
  if (dataset.counts().empty()) return {};
  const api::Dataset::Count& first = dataset.counts(0);
  const auto size = static_cast<double>(first.value());
  return {CatalogPage::tr("%1: %2").arg(translated(first.label()), count_text(size)), size, Tone::quiet};
}

}  // namespace

CatalogPage::CatalogPage(const Session& session)
    : Page(tr("Datasets")),
      session_(session),
      lists_(new Listings<api::DatasetList>(session.machines, this, [this] { show_lists(); })),
      search_(make_search_field(tr("Search"))),
      table_(new Table("datasets", {{tr("Name")}, {tr("Size"), 160, true}, {tr("Machine"), kMachineColumnWidth}})),
      list_card_(make_card(column(4, {search_, table_}), 8)),
      details_(new DatasetDetails) {
  new_run_ = make_button("new_run", tr("New run"), ButtonLook::accent, [this] { emit run_requested(selected_name()); });
  add_action(make_button("add", tr("Add a dataset"), ButtonLook::plain, [this] { emit add_requested(); }));
  add_action(new_run_);
  banner()->show_failures_of(change_job_);
  banner()->show_failures_of(import_job_, [this](const std::string& key, const std::string& value) {
    refresh_.add_assignments(key + '=' + value);
    import_again();
  });

  table_->setAccessibleName(tr("Datasets"));
  table_->header()->moveSection(kCatalogMachineColumn, 1);
  table_->hideColumn(kCatalogMachineColumn);
  list_card_->setFixedWidth(kListWidth);
  body()->addWidget(new BusyBar(import_job_));
  body()->addLayout(row(16, {list_card_, {make_scroller(column(0, {details_})), 1}}), 1);
  show_selection();

  connect(search_, &QLineEdit::textChanged, this, &CatalogPage::reload);
  connect(table_, &Table::selection_changed, this, &CatalogPage::show_selection);
  connect(table_, &Table::opened, this, [this](const QString& dataset) { emit run_requested(dataset); });
  connect(details_, &DatasetDetails::goal_chosen, this,
          [this](const QString& goal) { emit run_requested(table_->selected_key(), goal); });
  connect(details_, &DatasetDetails::rename_requested, this, &CatalogPage::rename);
  connect(details_, &DatasetDetails::remove_requested, this, &CatalogPage::remove);
  connect(details_, &DatasetDetails::refresh_requested, this, &CatalogPage::refresh);
  poll_while_shown(this, 2000, [this] {
    lists_->hurry();
    if (!change_job_->busy()) lists_->poll();
  });
  // The person need not wait for a server that is slow to list what was wanted.
  connect(table_, &Table::clicked, this, [this] {
    wanted_.clear();
    show_selection();
  });
}

void CatalogPage::select(const QString& dataset) {
  wanted_ = dataset;
  // What is shown is about another dataset until the list has been read.
  details_->setEnabled(false);
  search_->clear();
  reload();
}

QString CatalogPage::selected_name() const { return wanted_.isEmpty() ? table_->selected_key() : wanted_; }

void CatalogPage::reload() { lists_->reload(search_->text().trimmed()); }

void CatalogPage::show_lists() {
  const QString search = search_->text().trimmed();
  const bool has_servers = session_.machines->has_servers();
  std::vector<Row> rows;
  for (const auto& [machine, list] : lists_->all()) {
    for (const api::Dataset& dataset : list->datasets()) {
      const QString name = to_qt(dataset.name());
      rows.push_back({key_on(machine, name), {{name}, size_cell(dataset), {machine_cell_text(machine)}}});
    }
  }
  const auto count = static_cast<int>(rows.size());
  table_->set_rows(std::move(rows));
  table_->set_placeholder(search.isEmpty() ? tr("No datasets") : tr("No name or path contains “%1”.").arg(search));
  table_->setColumnHidden(kCatalogMachineColumn, !has_servers);
  list_card_->setFixedWidth(kListWidth + (has_servers ? kMachineColumnWidth : 0));
  if (wanted_.isEmpty() ? selected() == nullptr : !lists_->is_reading(session_.machines->of(wanted_)))
    table_->select(std::exchange(wanted_, {}));
  show_selection();
  if (!search.isEmpty()) return;
  QString status = count == 1 ? tr("1 dataset in this workspace") : tr("%n datasets in this workspace", nullptr, count);
  if (has_servers) status = count == 1 ? tr("1 dataset") : tr("%n datasets", nullptr, count);
  set_status(dotted({status, session_.machines->absences()}));
  if (count == 0 && banner()->isHidden() && !change_job_->busy() && !lists_->is_reading()) emit found_empty();
}

const api::Dataset* CatalogPage::selected() const {
  const QString key = table_->selected_key();
  for (const auto& [machine, list] : lists_->all()) {
    const auto found = std::ranges::find(list->datasets(), name_in(key).toStdString(), &api::Dataset::name);
    if (machine == machine_in(key) && found != list->datasets().end()) return &*found;
  }
  return nullptr;
}

const Session& CatalogPage::selected_machine() const { return session_.machines->of(table_->selected_key()); }

void CatalogPage::show_selection() {
  const api::Dataset* dataset = selected();
  new_run_->setEnabled(dataset != nullptr);
  details_->setEnabled(wanted_.isEmpty());
  details_->setVisible(dataset != nullptr);
  if (dataset != nullptr) details_->show_dataset(selected_machine(), *dataset);
}

api::ChangeDatasetRequest CatalogPage::change_to(const QString& to) const {
  api::ChangeDatasetRequest request;
  request.set_name(selected()->name());
  request.set_to(to.toStdString());
  return request;
}

void CatalogPage::rename(const QString& new_name) {
  if (selected() == nullptr) return;
  banner()->dismiss();
  change_job_->add(selected_machine().request(&DatasetService::rename, change_to(new_name)),
                   [this, key = selected_machine().key_of(new_name)] { select(key); });
}

void CatalogPage::remove() {
  if (selected() == nullptr) return;
  const Session& session = selected_machine();
  const auto offer_undo = [this, &session, key = table_->selected_key()](const api::Value& removed) {
    const auto put_back = [services = session.services, removed](const Call&) { services->datasets.put_back(removed); };
    banner()->show_message(Tone::quiet,
                           tr("Removed “%1” from the catalog. Its source was not touched.").arg(key_text(key)),
                           {tr("Undo"), [=, this] { change_job_->add(put_back, [this, key] { select(key); }); }});
    reload();
  };
  change_job_->add(session.request(&DatasetService::remove, value_of(selected()->name())), offer_undo);
}

void CatalogPage::refresh(const QString& source) {
  if (selected() == nullptr) return;
  banner()->dismiss();
  refresh_ = change_to(source);
  refreshed_machine_ = &selected_machine();
  import_again();
}

void CatalogPage::import_again() {
  import_job_->replace(refreshed_machine_->request(&DatasetService::refresh, refresh_), [this] { reload(); });
}

}  // namespace ty::ui
