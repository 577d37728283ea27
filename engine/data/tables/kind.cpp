#include <algorithm>

#include "engine/data/columns/orders.h"
#include "engine/data/columns/shared_rows.h"
#include "engine/data/dispatch.h"
#include "engine/data/kinds.h"
#include "engine/data/sizes.h"
#include "engine/data/tables/beir.h"
#include "engine/data/tables/cache.h"
#include "engine/data/tables/claims.h"
#include "engine/data/tables/column_roles.h"
#include "engine/data/tables/warnings.h"
#include "engine/data/text/folding.h"

namespace ty::data {
namespace {

/// For training, validation and the test.
using SplitWriters = std::array<std::unique_ptr<TableWriter>, 3>;
constexpr std::array kWrittenSplits = {SplitName::train, SplitName::validation, SplitName::test};

ReadOptions table_options(const Settings& options) {
  ReadOptions given = read_options(options);
  given.expands_lists = true;
  return given;
}

/// A file to score may hold any split, and all its rows count.
bool has_no_splits(const Settings& options) {
  return lower_case(given_option(options, "split_column").value_or("")) == "none";
}

SplitFiles table_files(const fs::path& source, const Settings& options, std::vector<Text>& warnings) {
  if (has_no_splits(options)) return {.train = list_parts(source)};
  return files_of_splits(source, options, warnings);
}

/// With several writers, the rows go to them as the column of splits says. Returns the rows that were skipped.
BadRows read_table_rows(const TableStream& stream, const std::vector<ColumnPlan>& plans,
                        std::span<const std::unique_ptr<TableWriter>> writers, std::vector<Text>& warnings,
                        const Progress& progress) {
  BadRows skipped;
  const auto read_piece = [&](const TablePiece& piece) -> Finish {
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
      if (writers.size() == 1) writers[0]->add(*block);
      for (size_t at = 0; writers.size() > 1 && at < writers.size(); ++at)
        writers[at]->add(block->rows_of(kWrittenSplits.at(at)));
      skipped.add_later(block->bad);
      warnings.insert(warnings.end(), found.begin(), found.end());
      return true;
    };
  };
  stream.scan_in_parallel(read_piece, numeric_columns(plans));
  return skipped;
}

/// Gives the columns of a file of another split the types that their names have in training.
std::vector<ColumnPlan> plans_like(const TableStream& stream, const TableStream& train,
                                   const std::vector<ColumnPlan>& trained) {
  std::vector<ColumnPlan> plans;
  for (const std::string& name : stream.names()) {
    size_t found = find_name(train.names(), name);
    // Two headings of this file may differ only in case.
    if (found < trained.size() && trained[found].name != name &&
        std::ranges::count(plans, trained[found].name, &ColumnPlan::name) +
                std::ranges::count(stream.names(), trained[found].name) >
            0)
      found = trained.size();
    const ColumnPlan other{.name = name, .type = stream.first().format == "libsvm" ? kNumberColumn : kCategoryColumn};
    plans.push_back(found < trained.size() ? trained[found] : other);
    if (plans.back().role == Role::split) plans.back().role = Role::none;
  }
  if (stream.first().format != "libsvm" && stream.first().header.empty() && stream.names().size() != trained.size()) {
    throw InputError(
        {stream.first().file},
        TY_TEXT("This file has {0} columns and no header, and {1} has {2}. Give both a header, or the same columns."),
        stream.names().size(), train.first().file.filename(), trained.size());
  }
  // A file without a header has the columns in the order of training.
  for (size_t column = 0; stream.first().header.empty() && column < plans.size(); ++column)
    plans[column] = trained[column];
  return plans;
}

DatasetProfile import_table(const fs::path& source, const Settings& options, const fs::path& cache,
                            const Progress& progress) {
  if (beir_corpus(source)) return import_beir(source, read_options(options), has_no_splits(options), cache, progress);
  DatasetProfile profile;
  const SplitFiles files = table_files(source, options, profile.warnings);
  const TableStream stream(source, files.train, table_options(options), progress, Extent::whole);
  profile.format = stream.first().format;
  profile.warnings.insert(profile.warnings.end(), stream.first().warnings.begin(), stream.first().warnings.end());
  const std::vector<ColumnPlan> plans = survey_columns(stream, profile.warnings);
  const auto marks = std::ranges::find(plans, Role::split, &ColumnPlan::role);
  SplitWriters writers;
  const auto begin_writing = [&](size_t split, const std::vector<ColumnPlan>& columns) {
    writers.at(split) = std::make_unique<TableWriter>(cache.string() + '.' + std::to_string(split), columns);
  };
  const size_t filled = marks == plans.end() ? 1 : writers.size();
  for (size_t split = 0; split < filled; ++split) begin_writing(split, plans);
  BadRows skipped = read_table_rows(stream, plans, std::span(writers).first(filled), profile.warnings, progress);
  if (filled > 1 && writers[0]->rows() == 0 && writers[1]->rows() + writers[2]->rows() > 0) {
    // The rows of a single split were exported on their own.
    Settings whole = options;
    whole.set("split_column", "none");
    return import_table(source, whole, cache, progress);
  }
  if (writers[0]->rows() == 0 && skipped.first) {
    throw InputError(skipped.first->where(),
                     TY_TEXT("Every row is bad, from this one on. Turn skip_bad_rows off to see why."));
  }
  if (writers[0]->rows() == 0)
    throw InputError({source},
                     TY_TEXT("This table has a header but no rows. Add some, or set the header option to false."));
  for (const auto& [split, parts] : {std::pair(1, &files.validation), std::pair(2, &files.test)}) {
    if (parts->empty()) continue;
    if (writers.at(split) && writers.at(split)->rows() > 0) {
      throw InputError(
          {parts->front()},
          TY_TEXT(
              "The column \"{0}\" sets rows apart for the same split as this file. Move the file away, or choose the training file alone."),
          marks->name);
    }
    const TableStream other(source, *parts, stream.options(), progress, Extent::whole);
    const std::vector<ColumnPlan> its_plans = plans_like(other, stream, plans);
    begin_writing(split, its_plans);
    skipped.add_later(
        read_table_rows(other, its_plans, std::span(writers).subspan(split, 1), profile.warnings, progress));
  }

  const TableWriter& writer = *writers[0];
  TableSizes sizes = write_table_cache(cache, *writers[0], writers[1].get(), writers[2].get(), profile, progress);
  for (size_t column = 0; column < plans.size(); ++column) {
    sizes.missing += profile.columns[column].missing;
    const std::optional<LabelSpellings>& labels = writer.columns()[column].labels;
    if (labels && labels->notice) profile.warnings.push_back(*labels->notice);
    warn_of_spellings(profile.columns[column], writer.columns()[column].spellings(), profile.warnings);
  }
  const Table stored = map_fresh_table_cache(cache);
  note_orders(stored, profile);
  for (const Table* split : {stored.validation.get(), stored.test.get()}) {
    if (split != nullptr) note_shared_rows(stored, *split, profile.warnings);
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
  std::vector<Text> warnings;
  const TableStream stream(source, table_files(source, preview.detected, warnings).train, detected, {}, Extent::start);
  detected.separator = stream.first().separator;
  if (detected.separator) detected.header = !stream.first().header.empty();
  preview.column_names = stream.names();
  preview.column_roles.resize(stream.names().size());
  preview.rows = stream.first_rows();

  const std::vector<ColumnPlan> plans = survey_columns(stream, warnings);
  for (size_t column = 0; column < plans.size(); ++column) preview.column_roles[column] = role_of(plans[column].type);
  // The option holds for every column, so it is filled in only where they agree.
  const auto numbers = std::ranges::count(plans, kNumberColumn, &ColumnPlan::type);
  const auto commas = std::ranges::count(plans, true, &ColumnPlan::decimal_comma);
  if (detected.separator && numbers > 0 && (commas == 0 || commas == numbers)) detected.decimal_comma = commas > 0;

  TableBlock block(plans);
  const auto add = [&](const Batch& batch) {
    block.add(batch);
    return true;
  };
  block.add(stream.scan(add, numeric_columns(plans)));
  for (const auto& [column, spellings] : block.spellings) {
    ColumnBuilder built(plans[column].name, kCategoryColumn);
    built.add(block.values[column], spellings.names());
    built.tally();
    preview.column_roles[column] = role_of(built.profile().type);
  }
  std::vector<Role> roles(plans.size());
  std::ranges::transform(plans, roles.begin(), &ColumnPlan::role);
  roles = shown_roles(stream, roles);
  for (size_t column = 0; column < plans.size(); ++column) {
    Text& shown = preview.column_roles[column];
    if (roles[column] != Role::none && role_label(roles[column]) != shown)
      shown = {TY_TEXT("{0} ({1})"), role_label(roles[column]), shown};
  }
  if (block.bad.first && !detected.skip_bad_rows) preview.set_problem(*block.bad.first);
}

Preview preview_table(const fs::path& source, const Settings& options) {
  Preview preview{.kind = "table", .detected = options};
  ReadOptions detected = table_options(options);
  try {
    fill_preview(beir_corpus(source).value_or(source), detected, preview);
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
