#include "engine/data/triples/rows.h"

#include <algorithm>

#include "engine/data/dispatch.h"
#include "engine/data/graphs/column_words.h"
#include "engine/data/graphs/parquet_edges.h"
#include "engine/data/graphs/truth.h"
#include "engine/data/guarded_read.h"
#include "engine/data/triples/columns.h"

namespace ty::data {

int64_t read_delimited_triples(const Source& source, const TripleLayout& layout, const TakeTriple& take) {
  RowReader rows(source, layout.separator, layout.begin);
  // A row with three tab-separated fields is never a comment, and many names start with # or %.
  const bool tabbed = layout.separator == '\t';
  if (tabbed) rows.keep_comments();
  const size_t needed = layout.separator == kBlank ? layout.width : std::ranges::max(layout.order) + 1;
  int64_t false_rows = 0;
  while (rows.next()) {
    const std::vector<std::string_view>& fields = rows.fields();
    if (std::ranges::equal(fields, layout.header)) continue;
    // Above the first row, a mark with a blank or a heading after it does start a comment.
    if (!layout.body.empty() && rows.row_begin() < layout.body[0].begin &&
        (fields[0].size() <= 1 || fields[0][1] == ' ' || is_one_of(simplified(fields[0]), " head subject ")))
      continue;
    if (fields.size() < needed || fields.size() > layout.width) {
      if (tabbed && starts_as_comment(fields[0])) continue;
      throw InputError(
          rows.where(),
          TY_TEXT(
              "The row \"{0}\" has {1} columns where the others have {2}. Correct it, and put quotes around a name that holds the separator."),
          excerpt(trimmed(source.text.substr(rows.row_begin(), rows.position() - rows.row_begin()))), fields.size(),
          layout.width);
    }
    if (layout.truth && *layout.truth < fields.size() && read_truth(fields[*layout.truth]) == false) {
      ++false_rows;
      continue;
    }
    take({rows.name(layout.order[0]), rows.name(layout.order[1]), rows.name(layout.order[2])}, source,
         rows.row_begin());
  }
  return false_rows;
}

namespace {

bool states_columns(const Settings& options) {
  return std::ranges::any_of(std::array{"head", "relation", "tail"},
                             [&](const char* key) { return given_option(options, key).has_value(); });
}

/// Returns the columns that the run was trained with, or nothing if the file lacks them.
std::optional<TripleOrder> order_as_trained(TripleLayout layout, const Source& source, const Settings& trained) {
  try {
    order_columns(layout, source, trained);
    return layout.order;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

void TripleReader::read(const fs::path& file, const TakeTriple& take, const Progress& progress) {
  guarded_read(file, {file}, [&] { read_unguarded(file, take, progress); });
}

void TripleReader::read_unguarded(const fs::path& file, const TakeTriple& take, const Progress& progress) {
  const Source source = open_edges(file, read_options(options_), progress);
  require_text(source);
  int64_t taken = 0;
  const TakeTriple counted = [&](const TripleNames& names, const Source& from, size_t offset) {
    if (taken++ % 65536 == 0)
      progress.report(TY_TEXT("Reading triples"),
                      static_cast<double>(offset) / static_cast<double>(source.text.size()));
    take(names, from, offset);
  };
  if (format_.empty()) format_ = is_n_triples(source) ? "n_triples" : "delimited";
  if (is_n_triples(source)) {
    if (const int64_t literals = read_n_triples(source, counted); literals > 0) {
      warnings_.emplace_back(TY_TEXT("{0} statements of {1} end in a literal instead of an entity, and are left out."),
                             literals, file.filename());
    }
    return;
  }
  TripleLayout layout = outline_triples(source, options_);
  if (layout.body.empty() && layout.header.empty()) layout.width = 3;
  if (!order_ && layout.header.empty() && !states_columns(options_) && states_columns(trained_)) {
    order_ = order_as_trained(layout, source, trained_);
    if (order_ && *order_ != TripleOrder{0, 1, 2}) {
      warnings_.emplace_back(
          TY_TEXT("As in the run's data, the head, the relation and the tail are taken from columns {0}, {1} and {2}."),
          (*order_)[0] + 1, (*order_)[1] + 1, (*order_)[2] + 1);
    }
  }
  order_columns(layout, source, options_, order_, relations_);
  if (!order_ && !layout.body.empty()) order_ = layout.order;
  warnings_.insert(warnings_.end(), layout.warnings.begin(), layout.warnings.end());
  if (keeps_false_rows_) layout.truth.reset();
  const TakeTriple named = with_names_beside({file, read_options(options_).encoding}, counted);
  if (const int64_t false_rows = read_delimited_triples(source, layout, named); false_rows > 0) {
    warnings_.emplace_back(
        TY_TEXT(
            "{0} triples of {1} are marked as false in column {2}, and are left out. To keep them, set the option label_column to none."),
        false_rows, file.filename(), *layout.truth + 1);
  }
}

}  // namespace ty::data
