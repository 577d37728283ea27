#include "widgets/help/help_page.h"

#include <QLineEdit>

#include "widgets/common/controls.h"
#include "widgets/help/manual_view.h"
#include "widgets/table/table.h"

namespace ty::ui {

HelpPage::HelpPage()
    : Page(tr("Help")),
      search_(make_search_field(tr("Search"))),
      view_(new ManualView),
      topics_(new Table("topics", {{tr("Topic")}})) {
  set_status(tr("The manual, in English"));
  topics_->setHeaderHidden(true);
  topics_->sortByColumn(0, Qt::AscendingOrder);
  QFrame* list = make_card(column(4, {search_, topics_}), 8);
  list->setFixedWidth(304);
  body()->addLayout(row(16, {list, {make_card(column(0, {view_}), 4), 1}}), 1);
  list_topics();
  connect(topics_, &Table::selection_changed, this, &HelpPage::show_selection);
  connect(view_, &ManualView::page_changed, this, [this] {
    const QSignalBlocker stay(topics_);
    topics_->select(view_->page());
    if (topics_->selected_key() != view_->page()) topics_->clearSelection();
  });
  connect(search_, &QLineEdit::textChanged, this, [this] {
    list_topics();
    if (topics_->selected_key().isEmpty()) topics_->select({});
    show_selection();
  });
  connect(search_, &QLineEdit::returnPressed, this, [this] { view_->find(search_->text().trimmed()); });
}

void HelpPage::open(const QString& link) {
  search_->clear();
  view_->open(link);
}

void HelpPage::list_topics() {
  const QString wanted = search_->text().trimmed();
  std::vector<Row> rows;
  for (const QString& page : ManualView::pages()) {
    const QString text = ManualView::text_of_page(page);
    if (text.contains(wanted, Qt::CaseInsensitive))
      rows.push_back({page, {{text.section('\n', 0, 0).section(' ', 1)}}});
  }
  topics_->set_rows(std::move(rows));
  topics_->set_placeholder(tr("No page contains “%1”.").arg(wanted));
}

void HelpPage::show_selection() {
  view_->open(topics_->selected_key());
  if (const QString wanted = search_->text().trimmed(); !wanted.isEmpty()) view_->find(wanted);
}

}  // namespace ty::ui
