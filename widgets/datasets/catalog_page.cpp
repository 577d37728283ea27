#include "widgets/datasets/catalog_page.h"

#include <QLineEdit>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/polling.h"
#include "widgets/datasets/dataset_details.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

Row dataset_row(const api::Dataset& dataset) {
  const QString name = to_qt(dataset.name());
  if (dataset.may_be_misread() || dataset.read_differently())
    return {name, {{name}, {CatalogPage::tr("May be misread"), 0.0, Tone::warning}}};
  if (dataset.source_state() != api::Dataset::UNCHANGED) {
    const bool missing = dataset.source_state() == api::Dataset::MISSING;
    return {name,
            {{name},
             {missing ? CatalogPage::tr("Source missing") : CatalogPage::tr("Source changed"), 0.0, Tone::warning}}};
  }
  if (dataset.counts().empty()) return {name, {{name}}};
  const api::Dataset::Count& first = dataset.counts(0);
  const auto size = static_cast<double>(first.value());
  return {name,
          {{name}, {CatalogPage::tr("%1: %2").arg(translated(first.label()), count_text(size)), size, Tone::quiet}}};
}

}  // namespace

CatalogPage::CatalogPage(const Session& session)
    : Page(tr("Datasets")),
      session_(session),
      search_(make_search_field(tr("Search"))),
      table_(new Table("datasets", {{tr("Name")}, {tr("Size"), 160, true}})),
      details_(new DatasetDetails(session)) {
  new_run_ = make_button("new_run", tr("New run"), ButtonLook::accent, [this] { emit run_requested(selected_name()); });
  add_action(make_button("add", tr("Add a dataset"), ButtonLook::plain, [this] { emit add_requested(); }));
  add_action(new_run_);
  for (const Job* job : {list_job_, change_job_}) banner()->show_failures_of(job);
  banner()->show_failures_of(import_job_, [this](const std::string& key, const std::string& value) {
    refresh_.add_assignments(key + '=' + value);
    import_again();
  });

  table_->setAccessibleName(tr("Datasets"));
  QFrame* list = make_card(column(4, {search_, table_}), 8);
  list->setFixedWidth(304);
  body()->addWidget(new BusyBar(import_job_));
  body()->addLayout(row(16, {list, {make_scroller(column(0, {details_})), 1}}), 1);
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
    if (!list_job_->busy() && !change_job_->busy()) reload();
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

void CatalogPage::reload() {
  const QString search = search_->text().trimmed();
  list_job_->replace(session_.request(&DatasetService::list, value_of(search.toStdString())),
                     [this, search](api::DatasetList list) { show_list(std::move(list), search); });
}

void CatalogPage::show_list(api::DatasetList list, const QString& search) {
  free_elsewhere(std::exchange(list_, std::move(list)));
  std::vector<Row> rows;
  std::ranges::transform(list_.datasets(), std::back_inserter(rows), dataset_row);
  table_->set_rows(rows);
  table_->set_placeholder(search.isEmpty() ? tr("No datasets") : tr("No name or path contains “%1”.").arg(search));
  if (!wanted_.isEmpty() || selected() == nullptr) table_->select(std::exchange(wanted_, {}));
  show_selection();
  if (!search.isEmpty()) return;
  set_status(rows.size() == 1 ? tr("1 dataset in this workspace")
                              : tr("%n datasets in this workspace", nullptr, static_cast<int>(rows.size())));
  if (rows.empty() && banner()->isHidden() && !change_job_->busy()) emit found_empty();
}

const api::Dataset* CatalogPage::selected() const {
  const auto found = std::ranges::find(list_.datasets(), table_->selected_key().toStdString(), &api::Dataset::name);
  return found == list_.datasets().end() ? nullptr : &*found;
}

void CatalogPage::show_selection() {
  const api::Dataset* dataset = selected();
  new_run_->setEnabled(dataset != nullptr);
  details_->setEnabled(true);
  details_->setVisible(dataset != nullptr);
  if (dataset != nullptr) details_->show_dataset(*dataset);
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
  change_job_->add(session_.request(&DatasetService::rename, change_to(new_name)),
                   [this, new_name] { select(new_name); });
}

void CatalogPage::remove() {
  const auto offer_undo = [this, name = to_qt(selected()->name())](const api::Value& removed) {
    const auto put_back = [services = session_.services, removed](const Call&) {
      services->datasets.put_back(removed);
    };
    banner()->show_message(Tone::quiet, tr("Removed “%1” from the catalog. Its source was not touched.").arg(name),
                           {tr("Undo"), [=, this] { change_job_->add(put_back, [this, name] { select(name); }); }});
    reload();
  };
  change_job_->add(session_.request(&DatasetService::remove, value_of(selected()->name())), offer_undo);
}

void CatalogPage::refresh(const QString& source) {
  if (selected() == nullptr) return;
  banner()->dismiss();
  refresh_ = change_to(source);
  import_again();
}

void CatalogPage::import_again() {
  import_job_->replace(session_.request(&DatasetService::refresh, refresh_), [this] { reload(); });
}

}  // namespace ty::ui
