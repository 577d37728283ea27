#include "engine/service/point_set.h"

#include <algorithm>

#include "engine/data/text/prose.h"
#include "engine/export/map_picture.h"
#include "engine/family/map/cluster_names.h"
#include "engine/family/map/nearness.h"
#include "engine/family/point_shapes.h"
#include "engine/family/points.h"

namespace ty {
namespace {

/// The titles of films and books are shorter than this, and their words say little of them.
bool are_sentences(const Names& captions) {
  constexpr int64_t kSampled = 200, kFewestWords = 6;
  double words = 0;
  for (int64_t at = 0; at < kSampled; ++at) words += data::count_words(captions[at * captions.size() / kSampled]);
  return words >= kFewestWords * kSampled;
}

SampleTable::Column heading_of(const PointColumn& column) {
  using Kind = SampleTable::Column::Kind;
  // Label and prediction already show on the screen whether a class is right.
  return {.key = column.key,
          .label = column.title,
          .kind = column.role == PointColumn::Role::confidence ? Kind::share
                  : column.is_coded() || column.are_dates      ? Kind::text
                                                               : Kind::number,
          .only_in_file = column.role == PointColumn::Role::error && column.is_coded()};
}

}  // namespace

PointSet::PointSet(Points points, int64_t step) : step_(step) {
  if (!points.labels.empty()) {
    PointColumn labels = PointColumn::of(PointColumn::Role::label);
    labels.codes.assign(points.labels.begin(), points.labels.end());
    for (int64_t code = 0; code < points.label_names.size(); ++code) labels.spellings.add(points.label_names[code]);
    add(std::move(labels));
  }
  if (!points.degrees.empty()) {
    PointColumn degrees = PointColumn::of(PointColumn::Role::degree);
    degrees.numbers.assign(points.degrees.begin(), points.degrees.end());
    add(std::move(degrees));
  }
  points_ = std::make_shared<const Points>(std::move(points));
}

Names PointSet::names() const { return points_->names; }
int64_t PointSet::dim() const { return points_->dim; }
std::span<const float> PointSet::values() const { return points_->values; }
bool PointSet::is_map() const { return points_->is_map; }
bool PointSet::has_pictures() const { return points_->picture != nullptr; }
Thumbnail PointSet::picture(int64_t row) const { return points_->picture(row); }

const PointColumn* PointSet::column(std::string_view key) const {
  const auto found = std::ranges::find(columns_, key, &PointColumn::key);
  return found == columns_.end() ? nullptr : found->get();
}

const PointColumn* PointSet::column(PointColumn::Role role) const {
  const auto found = std::ranges::find(columns_, role, &PointColumn::role);
  return found == columns_.end() ? nullptr : found->get();
}

void PointSet::add(PointColumn added) {
  for (const PointColumn* other = column(added.key); other != nullptr && other->role != added.role;
       other = column(added.key))
    added.key += '_';
  std::erase_if(columns_, [&](const auto& other) { return other->key == added.key; });
  const auto place = std::ranges::upper_bound(columns_, added.role, {}, &PointColumn::role);
  columns_.insert(place, std::make_shared<const PointColumn>(std::move(added)));
}

SampleTable PointSet::samples(Selection selection, std::string_view leading) const {
  using Kind = SampleTable::Column::Kind;
  Columns shown = columns_;
  std::ranges::stable_partition(shown, [&](const auto& one) { return one->key == leading; });
  SampleTable table{.rows = std::ssize(selection.rows)};
  table.columns.push_back(titles_          ? SampleTable::Column{"title", TY_TEXT("Title"), Kind::prose}
                          : has_meanings() ? SampleTable::Column{"text", TY_TEXT("Text"), Kind::prose}
                                           : SampleTable::Column{"name", TY_TEXT("Name")});
  if (!selection.scores.empty())
    table.columns.push_back({"score", is_map() ? TY_TEXT("Distance") : TY_TEXT("Cosine"), Kind::number});
  for (const auto& one : shown) table.columns.push_back(heading_of(*one));
  if (titles_ || ids_) table.columns.push_back({"sample", TY_TEXT("Sample")});
  const auto chosen = std::make_shared<const Selection>(std::move(selection));
  table.cells = [set = *this, shown, chosen](int64_t at) {
    const uint32_t row = chosen->rows[at];
    std::vector<SampleCell> cells = {std::string(set.captions()[row])};
    if (!chosen->scores.empty()) cells.emplace_back(chosen->scores[at]);
    for (const auto& one : shown) cells.push_back(one->cell(row));
    if (set.titles_ || set.ids_) cells.emplace_back(std::string((set.ids_ ? set.ids_->view() : set.names())[row]));
    return cells;
  };
  if (!has_pictures()) return table;
  table.picture = [points = points_, proxy = proxy_, chosen](int64_t at) {
    return proxy ? proxy->picture(std::span(chosen->rows).subspan(at)) : points->picture(chosen->rows[at]);
  };
  return table;
}

std::vector<uint8_t> PointSet::passing(std::span<const PointFilter> filters) const {
  std::vector<uint8_t> passes(names().size(), 1);
  for (const PointFilter& filter : filters) {
    if (const PointColumn* values = column(filter.column)) filter.apply(*values, passes);
  }
  return passes;
}

PointSet::Selection PointSet::search(std::string_view text, std::span<const uint8_t> among) const {
  std::vector<uint8_t> is_wanted(among.begin(), among.end());
  is_wanted.resize(names().size(), 1);
  Selection found;
  const auto look_in = [&](const Names& spellings) {
    for (const uint32_t row : search_names(spellings, text, SIZE_MAX)) {
      if (std::exchange(is_wanted[row], 0) != 0) found.rows.push_back(row);
    }
  };
  look_in(captions());
  if (titles_) look_in(names());
  return found;
}

PointSet::Selection PointSet::search_by_meaning(const std::string& text, int64_t count, std::span<const uint8_t> among,
                                                const Progress& progress) const {
  if (proxy_) return proxy_->search_by_meaning(text, count, among, progress);
  std::vector<float> cosines = nearness_to(*points_, embed_query_(text, progress));
  for (size_t row = 0; row < among.size(); ++row) {
    if (among[row] == 0) cosines[row] = NAN;
  }
  Selection found;
  for (const int64_t row : highest_rows(cosines, count)) {
    if (std::isnan(cosines[row])) break;
    found.rows.push_back(row);
    found.scores.push_back(cosines[row]);
  }
  return found;
}

PointSet::Selection PointSet::neighbours(int64_t row, int64_t count) const {
  if (proxy_) return proxy_->neighbours(row, count);
  Selection found;
  for (const Neighbour& one : neighbours_of(*points_, row, count)) {
    found.rows.push_back(one.row);
    found.scores.push_back(one.score);
  }
  return found;
}

PointSet::Clusters PointSet::clusters(std::span<const std::span<const float>> axes) const {
  DensityClusters found = density_clusters(axes);
  const PointColumn* degrees = column(PointColumn::Role::degree);
  const ClusterMembers members{.captions = captions(),
                               .are_texts = has_meanings() || are_sentences(captions()),
                               .labels = points_->labels,
                               .label_names = points_->label_names,
                               .degrees = degrees != nullptr ? std::span(degrees->numbers) : std::span<const double>()};
  Clusters named{PointColumn::of(PointColumn::Role::cluster), found.centres};
  for (const std::string& name : name_clusters(found, members)) named.column.spellings.add(name);
  named.column.codes = std::move(found.of_point);
  return named;
}

std::vector<float> PointSet::principal_components(int count) const {
  if (proxy_) return proxy_->principal_components(count);
  return ty::principal_components({values(), dim(), true}, count);
}

uint32_t colour_of_label(uint32_t rank) { return label_colour(rank); }

}  // namespace ty
