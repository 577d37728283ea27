#include "engine/family/point_lists.h"

#include <cmath>
#include <numeric>

#include "engine/data/node_index.h"
#include "engine/evaluation/top_k.h"
#include "engine/family/point_shapes.h"
#include "engine/family/points.h"

namespace ty {
namespace {

std::vector<float> gathered(const Embedding& table, std::span<const uint32_t> rows) {
  std::vector<float> values;
  values.reserve(rows.size() * table.dim);
  for (const uint32_t row : rows) values.insert(values.end(), table.vector(row).begin(), table.vector(row).end());
  return values;
}

/// Lays rows out so that a larger dot product of a query and an item means nearer. On a map a query is followed by 1,
/// and an item by minus half its squared length.
std::vector<float> searched_form(const Points& points, std::span<const uint32_t> rows, bool are_queries) {
  if (!points.is_map) {
    std::vector<float> values = gathered(points, rows);
    normalize_rows(values, points.dim);
    return values;
  }
  std::vector<float> values;
  values.reserve(rows.size() * (points.dim + 1));
  for (const uint32_t row : rows) {
    const std::span<const float> place = points.vector(row);
    values.insert(values.end(), place.begin(), place.end());
    values.push_back(are_queries ? 1 : -std::inner_product(place.begin(), place.end(), place.begin(), 0.0F) / 2);
  }
  return values;
}

float distance_between(std::span<const float> one, std::span<const float> other) {
  float square = 0;
  for (size_t at = 0; at < one.size(); ++at) square += (one[at] - other[at]) * (one[at] - other[at]);
  return std::sqrt(square);
}

}  // namespace

std::vector<ListKind> lists_of(const ModelInfo& model) {
  std::vector<ListKind> lists = model.lists;
  if (model.has_points) lists.insert(lists.end(), {ListKind::neighbors, ListKind::clusters});
  return lists;
}

std::vector<uint32_t> asked_rows(const Names& names, const ListQuery& query) {
  std::vector<uint32_t> rows(query.names.empty() ? names.size() : 0);
  std::iota(rows.begin(), rows.end(), 0);
  for (const std::string& name : query.names) rows.push_back(require_name(names, name));
  return rows;
}

RowsOfKind::RowsOfKind(const Names& all, std::string_view kind) : names(all) {
  if (!kind.empty()) {
    const std::vector<std::string> kinds = node_kinds(names);
    if (kinds.empty()) throw InputError(TY_TEXT("This run's names are all of one kind, so none can be chosen."));
    const std::optional<size_t> found = NodeIndex(names).kind_under(kind);
    if (!found)
      throw InputError(TY_TEXT("The run has no kind of node named \"{0}\". Its kinds are: {1}."), kind, joined(kinds));
    prefix = kinds[*found] + ':';
  }
  for (uint32_t row = 0; row < names.size(); ++row) {
    if (names[row].starts_with(prefix)) rows.push_back(row);
  }
}

void write_neighbors(const Points& points, const ListQuery& query, RowSink& rows, const Progress& progress) {
  // Products round close distances on a map into each other, so some more are found and then measured.
  constexpr int64_t kSpareOnMap = 16, kUsualCount = 10;
  const std::vector<uint32_t> asked = asked_rows(points.names, query);
  const RowsOfKind among(points.names, query.among);
  const int64_t count = std::min(query.count > 0 ? query.count : kUsualCount, std::ssize(among.rows));
  const std::vector<float> items = searched_form(points, among.rows, false);
  const bool are_items = !points.is_map && asked == among.rows;
  const std::vector<float> queries = are_items ? std::vector<float>() : searched_form(points, asked, true);
  TopKSearch search{.queries = are_items ? items : queries,
                    .items = items,
                    .dim = points.dim + (points.is_map ? 1 : 0),
                    .count = count + (points.is_map ? kSpareOnMap : 0)};
  for (uint32_t at = 0; at < asked.size(); ++at) {
    const auto own = std::ranges::lower_bound(among.rows, asked[at]);
    if (own != among.rows.end() && *own == asked[at]) search.known.emplace_back(at, own - among.rows.begin());
  }
  const TopK found = find_top_k(std::move(search), query.device, progress);

  rows.header({"name", "rank", "neighbor", "score"});
  std::vector<std::pair<float, uint32_t>> nearest;
  for (int64_t at = 0; at < std::ssize(asked); ++at) {
    progress.throw_if_cancelled();
    nearest.clear();
    for (int64_t place = at * found.count; place < (at + 1) * found.count && found.items[place] != kNoRow; ++place) {
      const uint32_t row = among.rows[found.items[place]];
      nearest.emplace_back(
          points.is_map ? distance_between(points.vector(asked[at]), points.vector(row)) : found.scores[place], row);
    }
    if (points.is_map) std::ranges::sort(nearest);
    for (int64_t place = 0; place < std::min(count, std::ssize(nearest)); ++place) {
      rows.text(points.names[asked[at]]);
      rows.integer(place + 1);
      rows.text(among.name_of(nearest[place].second));
      rows.number(nearest[place].first);
      rows.end_row();
    }
  }
}

std::vector<Text> write_clusters(const Points& points, const ListQuery& query, RowSink& rows,
                                 const Progress& progress) {
  constexpr int64_t kMostClusters = 1000;
  const RowsOfKind among(points.names, query.among);
  if (const int64_t most = std::min(kMostClusters, std::ssize(among.rows)); query.count > most)
    throw InputError(TY_TEXT("{0} clusters are too many. Ask for at most {1}."), query.count, most);
  const std::vector<float> some = query.among.empty() ? std::vector<float>() : gathered(points, among.rows);
  const RowsView view{query.among.empty() ? points.values : std::span(some), points.dim, !points.is_map};
  const int count = query.count > 0 ? static_cast<int>(query.count) : clearest_cluster_count(view, progress);
  const std::vector<uint32_t> clusters = clusters_of(view, count, progress);
  rows.header({"name", "cluster"});
  for (size_t at = 0; at < clusters.size(); ++at) {
    rows.text(among.name_of(among.rows[at]));
    rows.integer(clusters[at] + 1);
    rows.end_row();
  }
  if (query.count > 0) return {};
  return {{TY_TEXT("The vectors fall most clearly into {0} clusters. Give a count for another number."), count}};
}

}  // namespace ty
