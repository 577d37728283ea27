#include "engine/data/graphs/node_table.h"

#include <algorithm>
#include <unordered_map>

#include "engine/core/parallel.h"
#include "engine/data/columns/row_names.h"
#include "engine/data/dispatch.h"
#include "engine/data/graphs/cache.h"
#include "engine/data/headings.h"
#include "engine/data/node_index.h"
#include "engine/data/sizes.h"
#include "engine/data/tables/cache.h"
#include "engine/data/text/cells.h"
#include "engine/data/text/source.h"

namespace ty::data {
namespace {

/// Returns the first of a column's spellings that names no split.
std::optional<std::string> stray_split(const TableColumn& column) {
  for (int64_t code = 0; code < column.spellings.size(); ++code) {
    const std::string_view spelling = column.spellings[code];
    if (split_named(spelling) == SplitName::none && !is_missing_word(spelling)) return excerpt(spelling);
  }
  return std::nullopt;
}

/// A column that is called "split" must not become a feature just because one of its cells is misspelled.
void require_splits(const Table& table, const fs::path& file) {
  for (const TableColumn& column : table.columns) {
    const ColumnProfile& profile = column.profile;
    if (!names_role(profile.name, Role::split) || profile.role != Role::none || profile.distinct == 0) continue;
    const auto is_number = [](float number) { return !std::isnan(number); };
    throw InputError(
        {file},
        TY_TEXT(
            "\"{0}\" in the column \"{1}\" is not train, validation or test. Fix or empty the cell, or rename the column."),
        is_coded(profile) ? Text::verbatim(stray_split(column).value_or(""))
                          : Text(Pattern{"{0}"}, double{*std::ranges::find_if(column.numbers, is_number)}),
        profile.name);
  }
}

/// Whether a first row that looks like data must be a header, as pandas writes above an index or numbered features.
bool is_no_node(const std::vector<std::string>& row) {
  return row[0].empty() || std::ranges::count(row, "label", simplified) > 0;
}

/// The names are read as they are spelled, so that 007 is not 7, and all rows stay in one table and in their order.
DatasetProfile import_rows(const fs::path& file, Settings options, const fs::path& cache, const Progress& progress) {
  options.set("kind", "table");
  options.set("split_column", "none");
  Preview start = preview_dataset(file, options);
  if (start.detected.get("header") == "false" && !start.rows.empty() && is_no_node(start.rows[0])) {
    options.set("header", "true");
    start = preview_dataset(file, options);
  }
  if (!start.column_names.empty()) {
    const std::optional<std::string> given = given_option(options, "id_column");
    const size_t names = given ? Headings{file, start.column_names, start.column_names.size()}.given(*given)
                               : name_column_among(start.column_names);
    // A number finds the column whatever its heading holds, unless another column has that number as its heading.
    const std::string number = std::to_string(names + 1);
    const std::string option = std::ranges::count(start.column_names, number) > 0 ? start.column_names[names] : number;
    options.set("id_column", option);
    options.set("categories", option + ',' + options.get("categories").value_or(""));
  }
  return import_dataset(file, "table", options, cache, progress);
}

NodeTableSizes measure_node_table(const Table& table, const RowNodes& nodes) {
  const std::vector<SplitName> splits = splits_of_rows(table);
  NodeTableSizes sizes{.rows = table.rows,
                       .table_only_nodes = std::ssize(nodes.added),
                       .marked_train = std::ranges::count(splits, SplitName::train),
                       .marked_validation = std::ranges::count(splits, SplitName::validation),
                       .marked_test = std::ranges::count(splits, SplitName::test)};
  for (const TableColumn& column : table.columns) {
    const int64_t cells = sparse_cells(column).value_or(0);
    sizes.sparse_columns += cells > 0 ? 1 : 0;
    sizes.sparse_cells += cells;
  }
  return sizes;
}

}  // namespace

std::optional<int64_t> sparse_cells(const TableColumn& column) {
  if (column.profile.type != kNumberColumn || column.profile.missing > 0) return std::nullopt;
  int64_t cells = 0;
  for (const float number : column.numbers) {
    cells += number > 0 ? 1 : 0;
    if (number < 0 || 2 * cells > std::ssize(column.numbers)) return std::nullopt;
  }
  return cells;
}

size_t name_column_among(std::span<const std::string> headings) {
  // The reader calls a column without a heading by its number.
  const bool has_index = headings.size() > 1 && (headings[0] == "1" || names_role(headings[0], Role::index));
  const auto names_nodes = [](const std::string& heading) {
    return names_role(heading, Role::id) || is_one_of(simplified(heading), "node nodename vertex");
  };
  return has_index && names_nodes(headings[1]) ? 1 : 0;
}

void mark_split_column(Table& table) {
  for (TableColumn& column : table.columns) {
    if (column.profile.role != Role::none || column.spellings.size() == 0 ||
        !suggests_role(column.profile.name, Role::split) || stray_split(column))
      continue;
    column.profile.role = Role::split;
    return;
  }
}

std::vector<SplitName> splits_of_rows(const Table& table) {
  std::vector<SplitName> splits(table.rows, SplitName::none);
  for (const TableColumn& column : table.columns) {
    if (column.profile.role != Role::split) continue;
    std::vector<SplitName> of_code(column.spellings.size());
    for (int64_t code = 0; code < column.spellings.size(); ++code) of_code[code] = split_named(column.spellings[code]);
    for (int64_t row = 0; row < table.rows; ++row) {
      if (!column.missing(row)) splits[row] = of_code[column.codes[row]];
    }
  }
  return splits;
}

RowNodes nodes_of_rows(const Table& table, const std::string& name_column, const Names& known, const fs::path& file) {
  const NodeIndex index(known);
  const std::optional<size_t> kind = index.kind_under(name_column);
  const std::string prefix = kind ? node_kinds(known)[*kind] + ':' : "";
  const RowNames name_of(table, name_column);
  std::unordered_map<std::string, uint32_t> added;
  std::vector<bool> seen(known.size() + table.rows);
  // All cores look up the names that are spelled as in the graph. The rest are taken in order, as errors must be.
  std::vector<std::optional<uint32_t>> exact(table.rows);
  parallel_for(table.rows, 1 << 14, [&](int64_t begin, int64_t end) {
    for (int64_t row = begin; row < end; ++row) {
      if (const std::string name = name_of(row); !name.empty()) exact[row] = index.find(name);
    }
  });
  RowNodes nodes;
  const auto respelled_or_added = [&](uint32_t row) {
    const std::string name = name_of(row);
    if (name.empty()) {
      throw InputError({file}, TY_TEXT("Row {0} has no name in the column \"{1}\". Name its node, or remove the row."),
                       row + 1, name_column);
    }
    if (const std::optional<uint32_t> node = index.find_node(name, kind, {file})) return *node;
    const auto [entry, is_new] = added.try_emplace(name, known.size() + added.size());
    if (is_new) nodes.added.push_back(name.starts_with(prefix) ? name : prefix + name);
    return entry->second;
  };
  for (uint32_t row = 0; row < table.rows; ++row) {
    const std::optional<uint32_t> found = exact[row];
    const uint32_t node = found ? *found : respelled_or_added(row);
    if (seen[node]) {
      throw InputError(
          {file},
          TY_TEXT(
              "Rows {0} and {1} both have the node \"{2}\". A table of nodes has one row for each, with its name first."),
          std::ranges::find(nodes.of_row, node) - nodes.of_row.begin() + 1, row + 1, excerpt(name_of(row)));
    }
    seen[node] = true;
    nodes.of_row.push_back(node);
  }
  return nodes;
}

Settings node_table_options(const Settings& graph_options) {
  Settings options = import_options();
  for (const char* key : {"encoding", "decimal_comma", "keep_label_case", "date_order", "categories", "numbers",
                          "dates", "missing_values", "skip_bad_rows", "id_column"}) {
    if (graph_options.is_set(key)) options.set(key, *graph_options.get(key));
  }
  return options;
}

void import_with_node_table(const Graph& graph, const Settings& options, const fs::path& cache, DatasetProfile& profile,
                            const Progress& progress) {
  const fs::path file = *given_option(options, "nodes");
  const fs::path rows_cache = cache.string() + ".nodes";
  const DatasetProfile of_rows = import_rows(file, node_table_options(options), rows_cache, progress);
  const auto stored = std::make_shared<const MappedFile>(rows_cache);
  FileSystem::real().remove(rows_cache);
  Table table = table_within(file, stored->bytes(), stored);
  mark_split_column(table);
  require_splits(table, file);

  const auto names = std::ranges::find(of_rows.columns, Role::id, &ColumnProfile::role);
  const std::string name_column = (names == of_rows.columns.end() ? of_rows.columns.front() : *names).name;
  const RowNodes nodes = nodes_of_rows(table, name_column, graph.names, file);
  const NodeTableSizes sizes = measure_node_table(table, nodes);
  if (sizes.table_only_nodes == table.rows) {
    throw InputError(
        {file},
        TY_TEXT(
            "The column \"{0}\" names no node of the edges: it has \"{1}\", and they have \"{2}\". Put the nodes' names first, or set the option id_column."),
        name_column, excerpt(nodes.added[0]), excerpt(graph.names[0]));
  }

  const DatasetProfile counted = profile_with(sizes);
  std::ranges::copy(counted.counts, std::back_inserter(profile.counts));
  std::ranges::copy(counted.hidden_counts, std::back_inserter(profile.hidden_counts));
  for (const Text& warning : of_rows.warnings)
    profile.warnings.emplace_back(TY_TEXT("In {0}: {1}"), file.filename(), warning);
  profile.columns = of_rows.columns;
  for (size_t at = 0; at < profile.columns.size(); ++at) profile.columns[at].role = table.columns[at].profile.role;
  profile.fingerprint = write_graph_cache(graph, cache, progress, stored->bytes());
}

}  // namespace ty::data
