#include <algorithm>

#include "engine/data/kinds.h"
#include "engine/data/sizes.h"
#include "engine/data/tables/cache.h"
#include "engine/data/tables/claims.h"
#include "engine/data/tables/warnings.h"

namespace ty::data {
namespace {

/// Returns the rows that were skipped.
BadRows read_table_rows(const TableStream& stream, const std::vector<ColumnPlan>& plans, TableWriter& writer,
                        std::vector<Text>& warnings, const Progress& progress) {
  BadRows skipped;
  stream.scan_in_parallel([&](const TablePiece& piece) -> Finish {
    const auto block = std::make_shared<TableBlock>(plans);
    BadRows ragged;
    piece.split(stream.rows_in_cache(), ragged, [&](const Batch& batch) {
      block->add(batch);
      return true;
    });
    block->add(ragged);
    if (block->bad.first && !stream.options().skip_bad_rows) throw BadRow(*block->bad.first);
    return [&, block, fraction = piece.fraction, found = piece.warnings] {
      progress.report(TY_TEXT("Reading the table"), fraction);
      writer.add(*block);
      skipped.add_later(block->bad);
      warnings.insert(warnings.end(), found.begin(), found.end());
      return true;
    };
  });
  return skipped;
}

DatasetProfile import_table(const fs::path& source, const Settings& options, const fs::path& cache,
                            const Progress& progress) {
  const TableStream stream(source, read_options(options), progress);
  DatasetProfile profile{.format = std::string(stream.first().format), .warnings = stream.first().warnings};
  const std::vector<ColumnPlan> plans = survey_columns(stream, profile.warnings);
  TableWriter writer(cache, plans);
  const BadRows skipped = read_table_rows(stream, plans, writer, profile.warnings, progress);
  if (writer.rows() == 0 && skipped.first) {
    throw InputError(skipped.first->where(),
                     TY_TEXT("Every row is bad, from this one on. Turn skip_bad_rows off to see why."));
  }
  if (writer.rows() == 0)
    throw InputError({source},
                     TY_TEXT("This table has a header but no rows. Add some, or set the header option to false."));

  TableSizes sizes = writer.finish(profile.format == "libsvm", profile, progress);
  for (size_t column = 0; column < plans.size(); ++column) {
    sizes.missing += profile.columns[column].missing;
    warn_of_spellings(profile.columns[column], writer.columns()[column].spellings(), profile.warnings);
  }
  if (stream.options().skip_bad_rows) sizes.skipped_rows = skipped.count;
  profile.set_sizes(sizes);
  if (skipped.first) {
    const Location& first = skipped.first->where();
    profile.warnings.emplace_back(TY_TEXT("Bad rows left out: {0}. The first is in {1}, line {2}."), skipped.count,
                                  first.file.filename(), first.line);
  }
  return profile;
}

Text role_of(std::string_view type) {
  if (type == kNumberColumn) return TY_TEXT("Number");
  if (type == kDateColumn) return TY_TEXT("Date");
  return type == kTextColumn ? TY_TEXT("Text") : TY_TEXT("Category");
}

/// Fills the preview step by step, so that it shows the rows even if a later step throws.
void fill_preview(const fs::path& source, ReadOptions& detected, Preview& preview) {
  const TableStream stream(source, detected, {}, Extent::start);
  detected.separator = stream.first().separator;
  if (detected.separator) detected.header = !stream.first().header.empty();
  preview.column_names = stream.names();
  preview.column_roles.resize(stream.names().size());
  preview.rows = stream.first().first_rows;

  std::vector<Text> warnings;
  const std::vector<ColumnPlan> plans = survey_columns(stream, warnings);
  for (size_t column = 0; column < plans.size(); ++column) preview.column_roles[column] = role_of(plans[column].type);
  // The option holds for every column, so it is filled in only where they agree.
  const auto numbers = std::ranges::count(plans, kNumberColumn, &ColumnPlan::type);
  const auto commas = std::ranges::count(plans, true, &ColumnPlan::decimal_comma);
  if (detected.separator && numbers > 0 && (commas == 0 || commas == numbers)) detected.decimal_comma = commas > 0;

  TableBlock block(plans);
  block.add(stream.scan([&](const Batch& batch) {
    block.add(batch);
    return true;
  }));
  for (const auto& [column, spellings] : block.spellings) {
    ColumnBuilder built(plans[column].name, kCategoryColumn);
    built.add(block.values[column], spellings.names());
    built.tally();
    preview.column_roles[column] = role_of(built.profile().type);
  }
  preview.can_skip_problem = block.bad.first && !detected.skip_bad_rows;
  if (preview.can_skip_problem) preview.problem = *block.bad.first;
}

Preview preview_table(const fs::path& source, const Settings& options) {
  Preview preview{.kind = "table", .detected = options};
  ReadOptions detected = read_options(options);
  try {
    fill_preview(source, detected, preview);
  } catch (const Error& problem) {
    preview.set_problem(problem);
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
