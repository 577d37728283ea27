#include "widgets/new_run/column_picker.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

#include "widgets/common/text.h"
#include "widgets/new_run/run_form.h"

namespace ty::ui {
namespace {

using ColumnUse = api::DataUse::Column;

int place_of_column(const QModelIndex& index) { return index.data(RowsModel::kKeyRole).toInt(); }

/// It is empty for a column that is not left out.
QString reason_text(ColumnUse::Role role) {
  switch (role) {
    case ColumnUse::IGNORED:
    case ColumnUse::UNUSED:
      return ColumnPicker::tr("Left out");
    case ColumnUse::ID:
      return ColumnPicker::tr("Identifies a row");
    case ColumnUse::FREE_TEXT:
      return ColumnPicker::tr("Free text");
    case ColumnUse::CONSTANT:
      return ColumnPicker::tr("Never changes");
    case ColumnUse::GROUP:
      return ColumnPicker::tr("Groups the rows");
    case ColumnUse::WEIGHT:
      return ColumnPicker::tr("Weighs the rows");
    case ColumnUse::SPLIT:
      return ColumnPicker::tr("Marks the split");
    default:
      return {};
  }
}

}  // namespace

ColumnPicker::ColumnPicker()
    : ColumnsTable(
          "column_picker",
          {{tr("Column")}, {tr("Predict"), 72}, {tr("Learn from"), 80}, {tr("Histogram"), 116}, {tr("Type"), 152}}, 3) {
  setSortingEnabled(false);
  setSelectionMode(NoSelection);
  connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
    if (use_.columns().empty()) return;
    if (index.column() == kTickSection) return toggle(place_of_column(index));
    if (index.column() == kTargetSection || !has_target()) choose_target(place_of_column(index));
  });
}

void ColumnPicker::show_dataset(const api::Dataset& dataset) {
  // Half a row shows that there are more, and the summary beneath stays in sight.
  constexpr double kMostRowsShown = 9.5;
  use_.Clear();
  set_profiles(dataset);
  show_roles();
  const double lines = 1 + std::min<double>(dataset.column_profiles_size(), kMostRowsShown);
  setFixedHeight(qRound(lines * std::max(sizeHintForRow(0), kControlHeight)) + 4);
  // A choice needs to know how settings spell the columns.
  setEnabled(false);
}

void ColumnPicker::show_use(const api::DataUse& use) {
  if (use.columns_size() != std::ssize(profiles())) return;
  if (!use.unsettled() || use_.columns().empty()) use_ = use;
  for (int at = 0; at < use.columns_size(); ++at) {
    if (use.columns(at).role() == ColumnUse::TARGET || use_.columns(at).role() == ColumnUse::TARGET)
      *use_.mutable_columns(at) = use.columns(at);
  }
  setEnabled(true);
  show_roles();
}

void ColumnPicker::show_roles() {
  std::vector<Row> rows;
  for (int at = 0; const api::Dataset::Column& profile : profiles()) {
    const ColumnUse::Role role = at < use_.columns_size() ? use_.columns(at).role() : ColumnUse::UNKNOWN;
    const QString reason = reason_text(role);
    const Tone tone = role == ColumnUse::TARGET ? Tone::accent : (reason.isEmpty() ? Tone::plain : Tone::quiet);
    rows.push_back({QString::number(at++),
                    {{.text = to_qt(profile.name()), .tone = tone},
                     {},
                     {},
                     {},
                     {.text = reason.isEmpty() ? type_text(profile.type()) : reason, .tone = tone}}});
  }
  set_rows(std::move(rows));
}

bool ColumnPicker::has_target() const {
  // Pairs of texts need none.
  return !use_.unsettled() || std::ranges::count(use_.columns(), ColumnUse::TARGET, &ColumnUse::role) > 0;
}

std::string ColumnPicker::set_listed(api::DataUse::List& list, int place, bool listed) {
  auto& places = *list.mutable_columns();
  places.erase(std::remove(places.begin(), places.end(), place), places.end());
  if (listed) places.Add(place);
  std::vector<std::string> spellings;
  for (const int at : places) spellings.push_back(use_.columns(at).spelling());
  return joined(spellings, ",");
}

void ColumnPicker::choose_target(int place) {
  SettingValues values = {{kTargetSetting, use_.columns(place).spelling()}};
  for (api::DataUse::List& list : *use_.mutable_lists()) {
    if (std::ranges::count(list.columns(), place) > 0) values[list.key()] = set_listed(list, place, false);
  }
  emit edited(values);
}

void ColumnPicker::toggle(int place) {
  ColumnUse& column = *use_.mutable_columns(place);
  const auto list = std::ranges::find(*use_.mutable_lists(), column.list(), &api::DataUse::List::key);
  if (list == use_.mutable_lists()->end()) return;
  const bool ticked = column.role() != ColumnUse::FEATURE;
  // The tick shows at once, and a second click builds on it.
  column.set_role(ticked ? ColumnUse::FEATURE : ColumnUse::IGNORED);
  show_roles();
  emit edited({{list->key(), set_listed(*list, place, ticked == list->includes())}});
}

void ColumnPicker::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
  ColumnsTable::drawRow(painter, option, index);
  const int place = place_of_column(index);
  const ColumnUse& column = place < use_.columns_size() ? use_.columns(place) : ColumnUse::default_instance();
  const auto draw = [&](QStyle::PrimitiveElement element, int section, bool on) {
    constexpr int kSide = 18;
    const QRect cell = visualRect(index.siblingAtColumn(section));
    QStyleOptionButton box;
    box.palette = palette();
    box.rect = QRect(cell.left() + 8, cell.center().y() - kSide / 2 + 1, kSide, kSide);
    box.state = QStyle::State_Enabled | (on ? QStyle::State_On : QStyle::State_Off);
    QApplication::style()->drawPrimitive(element, &box, painter);
  };
  draw(QStyle::PE_IndicatorRadioButton, kTargetSection, column.role() == ColumnUse::TARGET);
  if (!column.list().empty()) draw(QStyle::PE_IndicatorCheckBox, kTickSection, column.role() == ColumnUse::FEATURE);
}

void ColumnPicker::keyPressEvent(QKeyEvent* event) {
  const bool acts = currentIndex().isValid() && !use_.columns().empty();
  if (acts && event->key() == Qt::Key_Space) return toggle(place_of_column(currentIndex()));
  if (acts && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
    return choose_target(place_of_column(currentIndex()));
  ColumnsTable::keyPressEvent(event);
}

}  // namespace ty::ui
