#include "engine/data/triples/rows.h"

#include <algorithm>

#include "engine/data/dispatch.h"
#include "engine/data/graphs/parquet_edges.h"
#include "engine/data/guarded_read.h"
#include "engine/data/triples/columns.h"

namespace ty::data {

void read_delimited_triples(const Source& source, const TripleLayout& layout, const TakeTriple& take) {
  RowReader rows(source, layout.separator, layout.begin);
  // A row with three tab-separated fields is never a comment, and many names start with # or %.
  const bool tabbed = layout.separator == '\t';
  if (tabbed) rows.keep_comments();
  const size_t needed = layout.separator == kBlank ? layout.width : std::ranges::max(layout.order) + 1;
  while (rows.next()) {
    const std::vector<std::string_view>& fields = rows.fields();
    if (std::ranges::equal(fields, layout.header)) continue;
    if (fields.size() < needed || fields.size() > layout.width) {
      if (tabbed && (fields[0].starts_with('#') || fields[0].starts_with('%') || fields[0].starts_with("//"))) continue;
      throw InputError(
          rows.where(),
          TY_TEXT(
              "The row \"{0}\" has {1} columns where the others have {2}. Correct it, and put quotes around a name that holds the separator."),
          excerpt(trimmed(source.text.substr(rows.row_begin(), rows.position() - rows.row_begin()))), fields.size(),
          layout.width);
    }
    take({rows.name(layout.order[0]), rows.name(layout.order[1]), rows.name(layout.order[2])}, source,
         rows.row_begin());
  }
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

/// Returns the offset of the first line after the comments at the top. A name that starts with # is no comment.
size_t first_tabbed_row(const Source& source, const TripleLayout& layout) {
  if (layout.separator != '\t' || !layout.header.empty() || !layout.warnings.empty()) return layout.begin;
  RowReader rows(source, '\t', 0, layout.begin);
  rows.keep_comments();
  while (rows.next()) {
    const std::string_view first = rows.fields()[0];
    if (rows.fields().size() == layout.width && first.size() > 1 && first[1] != ' ' && lower_case(first) != "#head" &&
        lower_case(first) != "#subject")
      return rows.row_begin();
  }
  return layout.begin;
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
  layout.begin = first_tabbed_row(source, layout);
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
  read_delimited_triples(source, layout, counted);
}

}  // namespace ty::data
