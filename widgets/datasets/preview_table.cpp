#include "widgets/datasets/preview_table.h"

#include "widgets/common/text.h"

namespace ty::ui {

PreviewTable::PreviewTable() : Table("preview") { make_passive(); }

void PreviewTable::show_preview(const Preview& preview) {
  constexpr size_t kColumnsThatShareTheWidth = 5;
  const size_t count = preview.column_names.size();
  const auto role = [&](size_t at) {
    return at < preview.column_roles.size() ? translated(preview.column_roles[at]) : QString();
  };
  std::vector<Column> columns;
  for (size_t at = 0; at < count; ++at) {
    const QString name = to_qt(preview.column_names[at]);
    const QString use = role(at).isEmpty() ? tr("Not used") : role(at);
    // A graph's columns are known by their use, and a table's by their names.
    const QString title = preview.kind == "table" ? tr("%1 (%2)").arg(name, use) : tr("%1 (%2)").arg(use, name);
    columns.push_back(
        {use.compare(name, Qt::CaseInsensitive) == 0 ? use : title, count > kColumnsThatShareTheWidth ? 128 : 0});
  }
  std::vector<Row> rows;
  for (const std::vector<std::string>& fields : preview.rows) {
    Row shown{QString::number(rows.size())};
    for (size_t at = 0; at < fields.size(); ++at) {
      shown.cells.push_back({.text = to_qt(fields[at]), .tone = role(at).isEmpty() ? Tone::quiet : Tone::plain});
    }
    rows.push_back(std::move(shown));
  }
  set_columns(columns);
  set_rows(rows);
}

}  // namespace ty::ui
