#include "widgets/datasets/preview_table.h"

#include <QActionGroup>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>

#include "engine/service/messages.h"
#include "widgets/common/text.h"

namespace ty::ui {

PreviewTable::PreviewTable() : Table("preview") {
  make_passive();
  // The style would draw a box where the scroll bars meet.
  setCornerWidget(new QWidget);
}

void PreviewTable::show_preview(const api::Preview& preview) {
  constexpr int kColumnsThatShareTheWidth = 5;
  const int count = preview.column_names().size();
  const auto role = [&](int at) {
    return at < preview.column_roles().size() ? translated(preview.column_roles()[at]) : QString();
  };
  names_ = vector_of(preview.column_names());
  given_types_ = offers_types_ ? vector_of(preview.given_types()) : std::vector<std::string>();
  header()->setMinimumHeight(preview.kind() == "table" ? 2 * header()->fontMetrics().height() + 16 : 0);
  header()->setSectionsClickable(!given_types_.empty());
  header()->setCursor(given_types_.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
  std::vector<Column> columns;
  for (int at = 0; at < count; ++at) {
    const QString name = to_qt(preview.column_names()[at]);
    const QString use = role(at).isEmpty() ? tr("Not used") : role(at);
    // A graph's columns are known by their use, and a table's by their names.
    QString title = use.compare(name, Qt::CaseInsensitive) == 0 ? use : tr("%1 (%2)").arg(use, name);
    if (preview.kind() == "table") {
      title = header()->fontMetrics().elidedText(name.simplified(), Qt::ElideRight, 200) + '\n' + role(at) +
              (given_types_.empty() ? "" : " ▾");
    }
    const int width = std::max(112, header()->fontMetrics().size(0, title).width() + 24);
    columns.push_back({title, count > kColumnsThatShareTheWidth ? width : 0});
  }
  std::vector<Row> rows;
  for (const api::Preview::Row& fields : preview.rows()) {
    Row shown{QString::number(rows.size())};
    for (int at = 0; at < fields.cells_size(); ++at) {
      shown.cells.push_back({.text = to_qt(fields.cells(at)), .tone = role(at).isEmpty() ? Tone::quiet : Tone::plain});
    }
    rows.push_back(std::move(shown));
  }
  const int scrolled = horizontalScrollBar()->value();
  set_columns(columns);
  set_rows(rows);
  // The column whose type was just changed stays in view.
  updateGeometries();
  horizontalScrollBar()->setValue(scrolled);
}

void PreviewTable::offer_types() {
  offers_types_ = true;
  connect(header(), &QHeaderView::sectionClicked, this, &PreviewTable::show_type_menu);
}

void PreviewTable::show_type_menu(int column) {
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  auto* group = new QActionGroup(menu);
  const auto offer = [&](const QString& label, std::string_view type) {
    std::vector<std::string> types = given_types_;
    types.at(column) = type;
    QAction* action = menu->addAction(label, this, [this, types, names = names_] {
      emit types_chosen(columns_of_type(names, types, "number"), columns_of_type(names, types, "category"));
    });
    action->setObjectName("type_" + to_qt(type));
    action->setCheckable(true);
    action->setChecked(types == given_types_);
    group->addAction(action);
  };
  offer(tr("Automatic"), {});
  offer(tr("Number"), "number");
  offer(tr("Category"), "category");
  menu->popup(
      header()->mapToGlobal(QPoint(std::max(0, header()->sectionViewportPosition(column)), header()->height())));
}

}  // namespace ty::ui
