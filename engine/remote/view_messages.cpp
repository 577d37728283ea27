#include "engine/remote/view_messages.h"

#include <array>
#include <bit>

#include "engine/service/messages.h"

namespace ty::remote {
namespace {

using Series = api::Curves::Series;

std::vector<Series*> series_in(api::Curves& curves) {
  std::vector<Series*> all = {curves.mutable_loss(), curves.mutable_samples_per_second(), curves.mutable_held_bytes()};
  for (Series& series : *curves.mutable_validation()) all.push_back(&series);
  return all;
}

std::array<google::protobuf::RepeatedField<double>*, 3> axes_of(Series& series) {
  return {series.mutable_steps(), series.mutable_seconds(), series.mutable_values()};
}

/// A loss may be NaN, so the bits are compared.
int shared_points(const Series& one, const Series& other) {
  const auto point = [](const Series& series, int at) {
    return std::tuple(series.steps(at), series.seconds(at), std::bit_cast<uint64_t>(series.values(at)));
  };
  int count = 0;
  while (count < std::min(one.steps_size(), other.steps_size()) && point(one, count) == point(other, count)) ++count;
  return count;
}

}  // namespace

wire::Table outline_of(const SampleTable& table) {
  wire::Table outline;
  outline.set_rows(table.rows);
  outline.set_has_pictures(table.picture != nullptr);
  outline.set_source(table.source);
  for (const SampleTable::Column& column : table.columns) {
    wire::Table::Column& entry = *outline.add_columns();
    entry.set_key(column.key);
    *entry.mutable_label() = to_message(column.label);
    entry.set_kind(static_cast<int>(column.kind));
    entry.set_only_in_file(column.only_in_file);
  }
  return outline;
}

SampleTable table_from(const wire::Table& outline) {
  SampleTable table{.rows = outline.rows(), .source = outline.source()};
  for (const wire::Table::Column& column : outline.columns()) {
    table.columns.push_back({.key = column.key(),
                             .label = text_of(column.label()),
                             .kind = static_cast<SampleTable::Column::Kind>(column.kind()),
                             .only_in_file = column.only_in_file()});
  }
  return table;
}

void put_cells(const std::vector<SampleCell>& cells, api::ListPage::Row& row) {
  for (const SampleCell& cell : cells) {
    api::ListPage::Cell& entry = *row.add_cells();
    if (const auto* text = std::get_if<std::string>(&cell)) entry.set_text(*text);
    if (const auto* number = std::get_if<double>(&cell)) entry.set_number(*number);
    if (const auto* integer = std::get_if<int64_t>(&cell)) entry.set_integer(*integer);
  }
}

std::vector<SampleCell> cells_from(const api::ListPage::Row& row) {
  std::vector<SampleCell> cells;
  for (const api::ListPage::Cell& cell : row.cells()) {
    cells.push_back(cell.has_number()    ? SampleCell(cell.number())
                    : cell.has_integer() ? SampleCell(cell.integer())
                                         : SampleCell(cell.text()));
  }
  return cells;
}

Thumbnail thumbnail_from(const api::Picture& picture) {
  if (std::ssize(picture.pixels()) != int64_t{picture.width()} * picture.height() * picture.channels()) return {};
  return {.caption = picture.caption(),
          .width = picture.width(),
          .height = picture.height(),
          .channels = picture.channels(),
          .pixels = {picture.pixels().begin(), picture.pixels().end()}};
}

wire::RunChange change_since(api::RunUpdate update, api::Curves& sent) {
  wire::RunChange change;
  if (update.has_curves()) {
    api::Curves before = std::exchange(sent, update.curves());
    const std::vector<Series*> known = series_in(before);
    for (Series* series : series_in(*update.mutable_curves())) {
      const size_t at = change.kept_points_size();
      const int kept = at < known.size() ? shared_points(*known[at], *series) : 0;
      change.add_kept_points(kept);
      for (auto* axis : axes_of(*series)) axis->erase(axis->begin(), axis->begin() + kept);
    }
  }
  *change.mutable_update() = std::move(update);
  return change;
}

api::RunUpdate update_from(wire::RunChange change, api::Curves& received) {
  api::RunUpdate update = std::move(*change.mutable_update());
  if (!update.has_curves()) return update;
  const std::vector<Series*> known = series_in(received), fresh = series_in(*update.mutable_curves());
  for (int at = 0; at < std::min<int64_t>({std::ssize(known), std::ssize(fresh), change.kept_points_size()}); ++at) {
    for (size_t axis = 0; axis < 3; ++axis) {
      auto& whole = *axes_of(*known[at])[axis];
      whole.Truncate(std::clamp(change.kept_points(at), 0, whole.size()));
      whole.MergeFrom(*axes_of(*fresh[at])[axis]);
      whole.Swap(axes_of(*fresh[at])[axis]);
    }
  }
  received = update.curves();
  return update;
}

}  // namespace ty::remote
