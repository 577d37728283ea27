#include "engine/service/internal/titles.h"

#include <algorithm>

#include "engine/data/columns/row_names.h"
#include "engine/data/headings.h"
#include "engine/data/node_index.h"
#include "engine/family/lists.h"

namespace ty {
namespace {

const TableColumn& title_column(const Table& table, const fs::path& file) {
  const std::span<const TableColumn> columns = std::span(table.columns).subspan(1);
  for (const std::string_view words : {"title", "name label"}) {
    for (const TableColumn& column : columns) {
      const auto fits = [&](const std::string& word) { return data::is_one_of(word, words); };
      if (std::ranges::any_of(data::words_of_heading(column.profile.name), fits)) return column;
    }
  }
  const auto found = std::ranges::find_if(columns, is_coded, &TableColumn::profile);
  if (found == columns.end())
    throw InputError({file},
                     TY_TEXT("This table has no titles. Put the ids in its first column, and a title beside each."));
  return *found;
}

}  // namespace

std::string own_titles(const RunSpec& spec) {
  const bool has_setting = std::ranges::count(spec.settings.fields(), kTitlesKey, &Field::key) > 0;
  return has_setting ? RunInputs(spec).location(kTitlesKey) : "";
}

TitledRows::TitledRows(const fs::path& table_file, const ModelContext& context, const Names& names, RowSink& to,
                       const Progress& progress)
    : to_(to), file_(table_file) {
  DataFile file(table_file);
  file.options.set("categories", "1");
  const Table table = *std::get<std::shared_ptr<const Table>>(context.read(file, "table", notices_, progress));
  const std::string& id_heading = table.columns[0].profile.name;
  const RowNames ids(table, id_heading), titles(table, title_column(table, table_file).profile.name);
  for (uint32_t row = 0; row < table.rows; ++row) titles_.emplace(ids(row), titles(row));
  if (const std::vector<std::string> kinds = node_kinds(names); !kinds.empty()) {
    const size_t titled = NodeIndex(names).kind_under(id_heading).value_or(1);
    titled_prefix_ = kinds[titled] + ':';
    other_prefix_ = kinds[1 - titled] + ':';
  }
}

void TitledRows::text(std::string_view cell) {
  if (in_header_ && data::is_one_of(cell, "item neighbor target answer")) answer_column_ = column_;
  if (column_++ == answer_column_) answer_ = cell;
  to_.text(cell);
}

void TitledRows::number(float cell) {
  ++column_;
  to_.number(cell);
}

void TitledRows::integer(int64_t cell) {
  ++column_;
  to_.integer(cell);
}

void TitledRows::end_row() {
  column_ = 0;
  if (std::exchange(in_header_, false)) {
    to_.text("title");
  } else if (!other_prefix_.empty() && answer_.starts_with(other_prefix_)) {
    to_.text("");
  } else {
    const auto found = titles_.find(answer_.substr(answer_.starts_with(titled_prefix_) ? titled_prefix_.size() : 0));
    ++(found == titles_.end() ? untitled_ : titled_);
    to_.text(found == titles_.end() ? "" : found->second);
  }
  to_.end_row();
}

std::vector<Text> TitledRows::notices() const {
  std::vector<Text> notices = notices_;
  if (untitled_ > 0) {
    notices.emplace_back(TY_TEXT("{0} of {1} answers have no title. Their ids must be in the first column of {2}."),
                         untitled_, untitled_ + titled_, file_.filename());
  }
  return notices;
}

}  // namespace ty
