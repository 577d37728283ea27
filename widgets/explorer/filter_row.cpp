#include "widgets/explorer/filter_row.h"

#include <QCollator>
#include <QComboBox>
#include <QDate>
#include <QLineEdit>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace ty::ui {
namespace {

bool lists_its_values(const PointColumn& column) {
  constexpr int64_t kMostListedValues = 200;
  return column.is_coded() && column.spellings.view().size() <= kMostListedValues;
}

/// Returns nothing for what is not yet a whole number or date.
std::optional<double> typed_bound(const QLineEdit& field, bool is_date) {
  if (is_date) {
    const QDate date = QDate::fromString(field.text().trimmed(), Qt::ISODate);
    return date.isValid() ? std::optional<double>(QDate(1970, 1, 1).daysTo(date)) : std::nullopt;
  }
  bool is_number = false;
  const double number = with_decimal_points(field.text()).toDouble(&is_number);
  return is_number ? std::optional(number) : std::nullopt;
}

}  // namespace

FilterRow::FilterRow(PointSet::Columns columns, const std::string& key)
    : columns_(std::move(columns)),
      column_(make_combo("filter_column")),
      value_(make_combo("filter_value")),
      part_(make_field("filter_part", tr("Contains"))),
      least_(make_field("filter_least", {}, "[-+0-9.,eE]*")),
      most_(make_field("filter_most", {}, "[-+0-9.,eE]*")) {
  column_->setAccessibleName(tr("Column"));
  value_->setAccessibleName(tr("Value"));
  part_->setAccessibleName(tr("Contains"));
  least_->setAccessibleName(tr("At least"));
  most_->setAccessibleName(tr("At most"));
  QPushButton* close = make_icon_button("close", tr("Remove this filter"), [this] { emit closed(); });
  setLayout(row(8, {{column_, 2}, {value_, 4}, {part_, 4}, {least_, 2}, {most_, 2}, named("remove_filter", close)}));
  list_columns(QByteArray::fromStdString(key));
  connect(column_, &QComboBox::activated, this, [this] {
    value_->clear();
    for (QLineEdit* field : {part_, least_, most_}) field->clear();
    show_fields();
    emit changed();
  });
  connect(value_, &QComboBox::activated, this, &FilterRow::changed);
  for (QLineEdit* field : {part_, least_, most_}) connect(field, &QLineEdit::textEdited, this, &FilterRow::changed);
}

void FilterRow::set_columns(PointSet::Columns columns) {
  columns_ = std::move(columns);
  list_columns(column_->currentData().toByteArray());
}

const PointColumn& FilterRow::chosen() const { return *columns_[column_->currentIndex()]; }

void FilterRow::list_columns(const QByteArray& key) {
  column_->clear();
  for (const auto& column : columns_)
    column_->addItem(translated(column->title), QByteArray::fromStdString(column->key));
  column_->setCurrentIndex(std::max(column_->findData(key), 0));
  show_fields();
}

void FilterRow::show_fields() {
  const PointColumn& column = chosen();
  const bool lists = lists_its_values(column);
  std::vector<std::pair<QString, QByteArray>> values;
  for (uint32_t code = 0; lists && code < column.spellings.view().size(); ++code) {
    values.emplace_back(translated(column.spelling(code)).left(200).simplified(),
                        QByteArrayView(column.spellings.view()[code]).toByteArray());
  }
  QCollator collator;
  collator.setNumericMode(true);
  std::ranges::sort(values, collator, [](const auto& value) { return value.first; });
  const QVariant before = value_->currentData();
  value_->clear();
  value_->addItem(tr("Any value"));
  for (const auto& [text, spelling] : values) value_->addItem(text, spelling);
  value_->setCurrentIndex(before.isValid() ? std::max(value_->findData(before), 0) : 0);
  value_->setVisible(lists);
  part_->setVisible(column.is_coded() && !lists);
  for (QLineEdit* field : {least_, most_}) {
    field->setVisible(!column.is_coded());
    field->setPlaceholderText(field->accessibleName() + (column.are_dates ? " (2024-12-31)" : ""));
  }
}

std::optional<PointFilter> FilterRow::filter() const {
  const PointColumn& column = chosen();
  PointFilter filter{.column = column.key};
  if (lists_its_values(column)) {
    if (value_->currentIndex() == 0) return std::nullopt;
    filter.equals = value_->currentData().toByteArray().toStdString();
  } else if (column.is_coded()) {
    if (part_->text().isEmpty()) return std::nullopt;
    filter.contains = part_->text().toStdString();
  } else {
    const std::optional<double> least = typed_bound(*least_, column.are_dates),
                                most = typed_bound(*most_, column.are_dates);
    if (!least && !most) return std::nullopt;
    filter.least = least.value_or(filter.least);
    // The last day counts to its end.
    filter.most = most.value_or(filter.most) + (column.are_dates ? 1 - 1e-6 : 0);
  }
  return filter;
}

}  // namespace ty::ui
