#include "widgets/datasets/catalog_page.h"

#include <QLineEdit>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/common/polling.h"
#include "widgets/datasets/dataset_details.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

Row dataset_row(const DatasetRecord& dataset) {
  const QString name = to_qt(dataset.name);
  if (dataset.may_be_misread) return {name, {{name}, {CatalogPage::tr("May be misread"), 0.0, Tone::warning}}};
  if (dataset.source_state != SourceState::unchanged) {
    const bool missing = dataset.source_state == SourceState::missing;
    return {name,
            {{name},
             {missing ? CatalogPage::tr("Source missing") : CatalogPage::tr("Source changed"), 0.0, Tone::warning}}};
  }
  if (dataset.profile.counts.empty()) return {name, {{name}}};
  const Count& first = dataset.profile.counts.front();
  const auto size = static_cast<double>(first.value);
  return {name,
          {{name}, {CatalogPage::tr("%1: %2").arg(translated(first.label), count_text(size)), size, Tone::quiet}}};
}

}  // namespace

CatalogPage::CatalogPage(const Session& session)
    : Page(tr("Datasets")),
      session_(session),
      list_job_(new Job(this)),
      change_job_(new Job(this)),
      import_job_(new Job(this)),
      search_(make_search_field(tr("Search"))),
      table_(new Table("datasets", {{tr("Name")}, {tr("Size"), 128, true}})),
      details_(new DatasetDetails) {
  new_run_ =
      make_button("new_run", tr("New run"), ButtonLook::accent, [this] { emit run_requested(table_->selected_key()); });
  add_action(make_button("add", tr("Add a dataset"), ButtonLook::plain, [this] { emit add_requested(); }));
  add_action(new_run_);
  for (const Job* job : {list_job_, change_job_, import_job_}) banner()->show_failures_of(job);

  table_->setAccessibleName(tr("Datasets"));
  QFrame* list = make_card(column(4, {search_, table_}), 8);
  list->setFixedWidth(304);
  body()->addWidget(new BusyBar(import_job_));
  body()->addLayout(row(16, {list, {make_scroller(column(0, {details_})), 1}}), 1);
  show_selection();

  connect(search_, &QLineEdit::textChanged, this, &CatalogPage::reload);
  connect(table_, &Table::selection_changed, this, &CatalogPage::show_selection);
  connect(table_, &Table::opened, this, &CatalogPage::run_requested);
  connect(details_, &DatasetDetails::rename_requested, this, &CatalogPage::rename);
  connect(details_, &DatasetDetails::remove_requested, this, &CatalogPage::remove);
  connect(details_, &DatasetDetails::refresh_requested, this, &CatalogPage::refresh);
  poll_while_shown(this, 2000, [this] {
    if (!list_job_->busy() && !change_job_->busy()) reload();
  });
}

void CatalogPage::select(const QString& dataset) {
  wanted_ = dataset;
  search_->clear();
  reload();
}

void CatalogPage::reload() {
  const QString search = search_->text().trimmed();
  list_job_->replace([workbench = session_.workbench,
                      search](const Progress&) { return workbench->catalog().list(search.toStdString()); },
                     [this, search](std::vector<DatasetRecord> datasets) { show_list(std::move(datasets), search); });
}

void CatalogPage::show_list(std::vector<DatasetRecord> datasets, const QString& search) {
  free_elsewhere(std::exchange(datasets_, std::move(datasets)));
  std::vector<Row> rows;
  std::ranges::transform(datasets_, std::back_inserter(rows), dataset_row);
  table_->set_rows(rows);
  table_->set_placeholder(search.isEmpty() ? tr("No datasets") : tr("No name or path contains “%1”.").arg(search));
  if (!wanted_.isEmpty() || selected() == nullptr) table_->select(std::exchange(wanted_, {}));
  show_selection();
  if (!search.isEmpty()) return;
  set_status(rows.size() == 1 ? tr("1 dataset in this workspace")
                              : tr("%n datasets in this workspace", nullptr, static_cast<int>(rows.size())));
  if (rows.empty() && banner()->isHidden() && !change_job_->busy()) emit found_empty();
}

const DatasetRecord* CatalogPage::selected() const {
  const auto found = std::ranges::find(datasets_, table_->selected_key().toStdString(), &DatasetRecord::name);
  return found == datasets_.end() ? nullptr : &*found;
}

void CatalogPage::show_selection() {
  const DatasetRecord* dataset = selected();
  new_run_->setEnabled(dataset != nullptr);
  details_->setVisible(dataset != nullptr);
  if (dataset != nullptr) details_->show_dataset(*dataset);
}

void CatalogPage::rename(const QString& new_name) {
  if (selected() == nullptr) return;
  banner()->dismiss();
  change_job_->add([workbench = session_.workbench, name = selected()->name,
                    new_name](const Progress&) { workbench->catalog().rename(name, new_name.toStdString()); },
                   [this, new_name] { select(new_name); });
}

void CatalogPage::remove() {
  const DatasetRecord dataset = *selected();
  const auto undo = [this, dataset] {
    change_job_->add(
        [workbench = session_.workbench, dataset](const Progress&) { workbench->catalog().put_back(dataset); },
        [this, name = to_qt(dataset.name)] { select(name); });
  };
  change_job_->add(
      [workbench = session_.workbench, name = dataset.name](const Progress&) { workbench->catalog().remove(name); },
      [this, undo, name = to_qt(dataset.name)] {
        banner()->show_message(Tone::quiet, tr("Removed “%1” from the catalog. Its source was not touched.").arg(name),
                               {tr("Undo"), undo});
        reload();
      });
}

void CatalogPage::refresh(const QString& source) {
  if (selected() == nullptr) return;
  banner()->dismiss();
  import_job_->replace([workbench = session_.workbench, name = selected()->name, source](
                           const Progress& progress) { workbench->catalog().refresh(name, to_path(source), progress); },
                       [this] { reload(); });
}

}  // namespace ty::ui
