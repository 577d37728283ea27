#include "engine/data/interactions/rows.h"

#include <algorithm>
#include <limits>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/data/graphs/edge_rows.h"
#include "engine/data/graphs/formats.h"
#include "engine/data/graphs/parquet_edges.h"
#include "engine/data/graphs/truth.h"
#include "engine/data/graphs/warnings.h"
#include "engine/data/text/cells.h"

namespace ty::data {
namespace {

float value_in(const EdgeRows& rows, const EdgeLayout& layout) {
  const std::string_view cell = rows.cell(*layout.weight);
  if (cell.size() == 1 && cell[0] >= '0' && cell[0] <= '9') return static_cast<float>(cell[0] - '0');
  const bool may_be_grouped = layout.decimal_comma != false && cell.size() > 4 && cell[cell.size() - 4] == '.';
  std::optional<double> value = may_be_grouped ? std::nullopt : plain_number(cell);
  if (!value) {
    const Readings readings = read_amount(unpadded(cell)).readings;
    if (readings.differ() && !layout.decimal_comma)
      throw unclear_decimal_mark(rows.rows().where(), cell, std::to_string(*layout.weight + 1));
    const bool has_comma = readings.differ() ? *layout.decimal_comma : !readings.with_decimal_point;
    value = has_comma ? readings.with_decimal_comma : readings.with_decimal_point;
  }
  if (value && std::abs(*value) <= std::numeric_limits<float>::max()) return static_cast<float>(*value);
  if (const std::optional<bool> truth = read_truth(cell)) return *truth ? 1 : 0;
  throw InputError(
      rows.rows().where(),
      TY_TEXT(
          "\"{0}\" is not a rating or a count. Fix it, or set the option value_column to another column or to none."),
      excerpt(cell));
}

double time_in(const EdgeRows& rows, size_t column, bool month_first) {
  const std::string_view cell = rows.cell(column);
  if (const std::optional<double> number = plain_number(cell); number && std::isfinite(*number)) return *number;
  const DateReadings date = read_date(unpadded(cell));
  if (const std::optional<double> days = month_first ? date.month_first : date.day_first) {
    // Dates become seconds, which is what the numbers of other rows or parts most likely are.
    return *days * 86400;
  }
  const Readings number = read_number(cell);
  const double value = number.with_decimal_point.value_or(number.with_decimal_comma.value_or(NAN));
  if (std::isfinite(value)) return value;
  throw InputError(
      rows.rows().where(),
      TY_TEXT(
          "\"{0}\" is not a time like the others. Fix it, or set the option time_column to another column or to none."),
      excerpt(cell));
}

/// Looks for a date that can be read in only one way. Throws Question if there is none, and the order matters.
bool has_month_first(std::span<const Source> parts, const std::vector<EdgeLayout>& layouts) {
  std::optional<std::pair<Location, std::string>> ambiguous;
  for (size_t part = 0; part < parts.size(); ++part) {
    const EdgeLayout& layout = layouts[part];
    for (EdgeRows rows(parts[part], layout, layout.begin); rows.next();) {
      const std::string_view cell = unpadded(rows.cell(*layout.time));
      const DateReadings date = read_date(cell);
      if (date.day_first.has_value() != date.month_first.has_value()) return date.month_first.has_value();
      // Numbers and dates that start with their year leave nothing to settle.
      if (!ambiguous && (is_number(cell) || is_whole_number(cell.substr(0, 4)))) return false;
      if (!ambiguous && date.day_first != date.month_first) ambiguous.emplace(rows.rows().where(), excerpt(cell));
    }
  }
  if (!ambiguous || !parts[0].whole) return false;
  throw Question(
      ambiguous->first,
      {TY_TEXT("{0} may have its day or its month first. Set the option date_order to day_first or month_first."),
       ambiguous->second},
      {{TY_TEXT("The day comes first"), "date_order", "day_first"},
       {TY_TEXT("The month comes first"), "date_order", "month_first"}});
}

EdgeLayout interaction_layout(const Source& part, InteractionOptions options, const EdgeLayout* first) {
  if (first != nullptr && options.read.header == true) options.read.header.reset();
  options.read = edge_options(part.file, options.read);
  EdgeLayout layout = outline(part, options.read);
  // With no rows below it, only its words tell a header from data.
  if (!options.read.header && layout.header.empty() && layout.body.size() == 1 &&
      std::ranges::any_of(layout.body[0].fields, heads_users) &&
      std::ranges::none_of(layout.body[0].fields,
                           [](std::string_view cell) { return cell.find_first_of("0123456789") != cell.npos; })) {
    options.read.header = true;
    layout = outline(part, options.read);
  }
  if (layout.body.empty()) return layout;
  if (first != nullptr && layout.header.empty() && layout.width == first->width) {
    EdgeLayout same = *first;
    static_cast<Dialect&>(same) = layout;
    return same;
  }
  choose_interaction_columns(layout, part, options);
  if (first == nullptr ||
      (layout.weight.has_value() == first->weight.has_value() && layout.time.has_value() == first->time.has_value()))
    return layout;
  throw InputError({part.file},
                   TY_TEXT("This part has other columns than the first. Make them match, or move it away."));
}

/// Returns whether each row lists one user's items. Throws InputError for the formats that only graphs have.
bool has_lists_of_items(const Source& part, const InteractionOptions& options) {
  if (options.user || options.item) return options.read.format == kAdjacencyList.name;
  const GraphFormat& format = format_of(part, edge_options(part.file, options.read));
  if (&format == &kEdgeList || &format == &kAdjacencyList) return &format == &kAdjacencyList;
  throw InputError({part.file},
                   TY_TEXT("Interactions cannot be read from the format {0}. Give a row for each user and item."),
                   format.name);
}

[[noreturn]] void throw_no_interactions(const fs::path& source) {
  throw InputError({source}, TY_TEXT("This holds no interactions. Each needs a row with a user and an item."));
}

}  // namespace

Source open_interactions(const fs::path& file, const ReadOptions& options, const Progress& progress,
                         size_t limit_bytes) {
  Source source = open_edges(file, options, progress, limit_bytes);
  require_text(source);
  return source;
}

InteractionRows read_interaction_rows(const fs::path& source, std::span<const Source> all_parts,
                                      const InteractionOptions& options, const Progress& progress) {
  if (has_lists_of_items(all_parts[0], options))
    return {parse_graph(source, all_parts, kAdjacencyList, options.read, progress)};
  std::vector<Source> parts;
  std::vector<EdgeLayout> layouts;
  for (const Source& part : all_parts) {
    EdgeLayout layout = interaction_layout(part, options, layouts.empty() ? nullptr : layouts.data());
    // A row that cannot be split ends the sample, and is an error here.
    if (layout.body.empty()) RowReader(part, layout.separator, layout.begin).next();
    if (layout.body.empty()) continue;
    parts.push_back(part);
    layouts.push_back(std::move(layout));
  }
  if (parts.empty()) throw_no_interactions(source);
  const bool month_first =
      layouts[0].time && (options.read.month_first ? *options.read.month_first : has_month_first(parts, layouts));
  const auto read_rest = [month_first](const EdgeRows& row, const EdgeLayout& layout, EdgeBlock& block) {
    if (layout.weight) {
      make_room(block.weights);
      block.weights.push_back(value_in(row, layout));
    }
    if (layout.time) {
      make_room(block.times);
      block.times.push_back(time_in(row, *layout.time, month_first));
    }
  };
  InteractionRows rows{read_laid_out_edges(parts, layouts, read_rest, progress), layouts[0]};
  if (rows.graph.names.size() == 0) throw_no_interactions(source);
  merge_float_nodes(rows.graph, parts[0].file, options.read);
  rows.graph.warnings.insert(rows.graph.warnings.begin(), rows.layout.warnings.begin(), rows.layout.warnings.end());
  if (rows.layout.header.empty() && !rows.layout.weight && !options.read.header) warn_of_undetected_header(rows.graph);
  warn_of_skipped_comments(rows.graph, parts, rows.layout.separator);
  return rows;
}

InteractionRows read_interaction_files(const fs::path& source, const std::vector<fs::path>& files,
                                       const InteractionOptions& options, const Progress& progress) {
  require_memory_for_text(files);
  std::vector<Source> parts(files.size());
  parallel_for(std::ssize(files), 1, [&](int64_t part, int64_t) {
    parts[part] = open_interactions(files[part], options.read, part == 0 ? progress : Progress{progress.stop});
  });
  return read_interaction_rows(source, parts, options, progress);
}

}  // namespace ty::data
