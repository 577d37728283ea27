#include <algorithm>

#include "engine/core/parallel.h"
#include "engine/data/kinds.h"
#include "engine/data/tables/cache.h"
#include "engine/data/tables/cells.h"
#include "engine/data/tables/claims.h"

namespace ty::data {
namespace {

constexpr int64_t kFewestNumberedRows = 10;

std::vector<ColumnPlan> plan_columns(TableStream& stream, const Settings& options, std::vector<Text>& warnings) {
  return survey_columns(stream, read_options(options).decimal_comma, options.get("categories").value_or(""), warnings);
}

std::vector<ColumnBuilder> make_builders(const TableStream& stream, const std::vector<ColumnPlan>& plans) {
  std::vector<ColumnBuilder> columns;
  columns.reserve(plans.size());
  for (size_t column = 0; column < plans.size(); ++column) columns.emplace_back(stream.names()[column], plans[column]);
  return columns;
}

/// Of several faults, it throws the one on the earliest line.
void add_batch(const Batch& batch, std::vector<ColumnBuilder>& columns) {
  std::vector<std::optional<InputError>> faults(columns.size());
  parallel_for(std::ssize(columns), 8, [&](int64_t begin, int64_t end) {
    for (int64_t column = begin; column < end; ++column) {
      try {
        columns[column].add(batch, column);
      } catch (const InputError& fault) {
        faults[column] = fault;
      }
    }
  });
  const auto first =
      std::ranges::min_element(faults, {}, [](const auto& fault) { return fault ? fault->where().line : INT64_MAX; });
  if (*first) throw InputError(**first);
}

void warn_of_missing_words(const ColumnBuilder& column, std::vector<Text>& warnings) {
  const Names spellings = column.spellings();
  for (int64_t code = 0; code < spellings.size(); ++code) {
    if (!is_missing_word(spellings[code])) continue;
    warnings.emplace_back(
        TY_TEXT("\"{0}\" in the column \"{1}\" was kept as a category. If it means missing, empty those cells."),
        spellings[code], column.profile().name);
    return;
  }
}

DatasetProfile import_table(const fs::path& source, const Settings& options, const fs::path& cache,
                            const Progress& progress) {
  TableStream stream(source, read_options(options), progress);
  DatasetProfile profile{
      .kind = "table", .format = stream.first().separator ? "csv" : "parquet", .warnings = stream.first().warnings};
  std::vector<ColumnBuilder> columns = make_builders(stream, plan_columns(stream, options, profile.warnings));
  TableWriter writer(cache, columns);
  int64_t rows = 0, missing = 0;
  stream.scan([&](const Batch& batch) {
    progress.report(TY_TEXT("Reading the table"), batch.fraction);
    add_batch(batch, columns);
    rows += std::ssize(batch.cells[0]);
    writer.make_room();
    return true;
  });
  if (rows == 0)
    throw InputError({source},
                     TY_TEXT("This table has a header but no rows. Add some, or set the header option to false."));

  const bool numbered_rows = rows >= kFewestNumberedRows && columns[0].counts_rows();
  profile.fingerprint = writer.finish(rows, numbered_rows, progress);
  for (const ColumnBuilder& column : columns) {
    missing += profile.columns.emplace_back(column.profile()).missing;
    warn_of_missing_words(column, profile.warnings);
  }
  profile.counts = {{"rows", TY_TEXT("Rows"), rows},
                    {"columns", TY_TEXT("Columns"), std::ssize(columns)},
                    {"missing", TY_TEXT("Missing values"), missing}};
  profile.sizes = {{"numbered_rows", {}, numbered_rows ? 1 : 0}};
  return profile;
}

Text role_of(std::string_view type) {
  if (type == kNumberColumn) return TY_TEXT("Number");
  if (type == kDateColumn) return TY_TEXT("Date");
  return type == kTextColumn ? TY_TEXT("Text") : TY_TEXT("Category");
}

/// Fills the preview step by step, so that it shows the rows even if a later step throws.
void fill_preview(const fs::path& source, const Settings& options, ReadOptions& detected, Preview& preview) {
  TableStream stream(source, detected, {}, TableStream::Extent::start);
  detected.separator = stream.first().separator;
  if (detected.separator) detected.header = !stream.first().header.empty();
  preview.column_names = stream.names();
  preview.column_roles.resize(stream.names().size());
  preview.rows = stream.first().first_rows;

  std::vector<Text> warnings;
  const std::vector<ColumnPlan> plans = plan_columns(stream, options, warnings);
  for (size_t column = 0; column < plans.size(); ++column) preview.column_roles[column] = role_of(plans[column].type);
  // The option holds for every column, so it is filled in only where they agree.
  const auto numbers = std::ranges::count(plans, kNumberColumn, &ColumnPlan::type);
  const auto commas = std::ranges::count(plans, true, &ColumnPlan::decimal_comma);
  if (detected.separator && numbers > 0 && (commas == 0 || commas == numbers)) detected.decimal_comma = commas > 0;

  std::vector<ColumnBuilder> columns = make_builders(stream, plans);
  stream.scan([&](const Batch& batch) {
    add_batch(batch, columns);
    return true;
  });
  for (size_t column = 0; column < plans.size(); ++column)
    preview.column_roles[column] = role_of(columns[column].profile().type);
}

Preview preview_table(const fs::path& source, const Settings& options) {
  Preview preview{.kind = "table", .detected = options};
  ReadOptions detected = read_options(options);
  try {
    fill_preview(source, options, detected, preview);
  } catch (const Error& problem) {
    preview.problem = problem;
  }
  write_options(detected, preview.detected);
  return preview;
}

DatasetContents load_table(const fs::path& cache) { return std::make_shared<const Table>(map_table_cache(cache)); }

}  // namespace

const DataKind& table_kind() {
  static constexpr DataKind kTable = {"table", kTableMark, is_surely_table, preview_table, import_table, load_table};
  return kTable;
}

}  // namespace ty::data
