#include "engine/remote/point_codec.h"

#include "engine/family/results.h"
#include "engine/service/messages.h"

namespace ty::remote {
namespace {

void put_names(const Names& names, wire::NameList* list) {
  for (int64_t row = 0; row < names.size(); ++row) {
    list->mutable_text()->append(names[row]);
    list->add_lengths(names[row].size());
  }
}

OwnedNames names_from(const wire::NameList& list) {
  OwnedNames names;
  std::string_view rest = list.text();
  for (const uint32_t length : list.lengths()) {
    names.add(rest.substr(0, length));
    rest.remove_prefix(std::min<size_t>(length, rest.size()));
  }
  return names;
}

bool fits_together(const wire::PointList& list) {
  const int rows = list.names().lengths_size();
  const auto is_whole = [&](const wire::PointList::Column& column) {
    return (column.numbers().empty() ? column.codes_size() : column.numbers_size()) == rows;
  };
  return std::ranges::all_of(list.columns(), is_whole) && (!list.is_map() || list.places_size() == rows * list.dim()) &&
         (!list.has_titles() || list.titles().lengths_size() == rows) &&
         (!list.has_ids() || list.ids().lengths_size() == rows);
}

}  // namespace

wire::PointList PointCodec::encode(const PointSet& points) {
  wire::PointList list;
  list.set_step(points.step());
  list.set_dim(points.dim());
  list.set_is_map(points.is_map());
  list.set_has_pictures(points.has_pictures());
  list.set_has_meanings(points.has_meanings());
  put_names(points.names(), list.mutable_names());
  if (points.titles_) put_names(points.titles_->view(), list.mutable_titles());
  if (points.ids_) put_names(points.ids_->view(), list.mutable_ids());
  if (points.is_map()) add_all(list.mutable_places(), points.values());
  for (const std::shared_ptr<const PointColumn>& column : points.columns()) {
    wire::PointList::Column& entry = *list.add_columns();
    entry.set_role(static_cast<int>(column->role));
    entry.set_key(column->key);
    *entry.mutable_title() = to_message(column->title);
    add_all(entry.mutable_numbers(), column->numbers);
    entry.set_are_dates(column->are_dates);
    add_all(entry.mutable_codes(), column->codes);
    put_names(column->spellings.view(), entry.mutable_spellings());
  }
  return list;
}

PointSet PointCodec::decode(const wire::PointList& list, std::shared_ptr<const PointSet::Proxy> proxy) {
  if (!fits_together(list)) throw Error(TY_TEXT("The server's reply makes no sense."));
  const auto names = std::make_shared<const OwnedNames>(names_from(list.names()));
  const auto places = std::make_shared<const std::vector<float>>(vector_of(list.places()));
  Points points{{.names = names->view(), .dim = list.dim(), .values = *places}, {names, places}, list.is_map()};
  if (list.has_pictures())
    points.picture = [proxy](int64_t row) { return proxy->picture(std::vector{static_cast<uint32_t>(row)}); };
  PointSet::Columns columns;
  for (const wire::PointList::Column& entry : list.columns()) {
    const auto column =
        std::make_shared<const PointColumn>(PointColumn{.role = static_cast<PointColumn::Role>(entry.role()),
                                                        .key = entry.key(),
                                                        .title = text_of(entry.title()),
                                                        .numbers = vector_of(entry.numbers()),
                                                        .are_dates = entry.are_dates(),
                                                        .codes = vector_of(entry.codes()),
                                                        .spellings = names_from(entry.spellings())});
    columns.push_back(column);
    if (column->role != PointColumn::Role::label || !column->is_coded()) continue;
    points.labels = column->codes;
    points.label_names = column->spellings.view();
    points.owners.push_back(column);
  }
  PointSet set(std::move(points), list.step());
  set.columns_ = std::move(columns);
  if (list.has_titles()) set.titles_ = std::make_shared<const OwnedNames>(names_from(list.titles()));
  if (list.has_ids()) set.ids_ = std::make_shared<const OwnedNames>(names_from(list.ids()));
  set.proxy_ = std::move(proxy);
  return set;
}

}  // namespace ty::remote
