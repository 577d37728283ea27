#include "engine/service/internal/prediction_table.h"

#include <algorithm>
#include <charconv>

#include "engine/data/text/numbers.h"
#include "engine/data/text/rows.h"
#include "engine/service/internal/data_rows.h"

namespace ty {
namespace {

/// A class or a name may look like a number, so the headings alone say what a column holds.
SampleTable::Column::Kind kind_of_heading(const std::vector<std::string_view>& headings, size_t at) {
  using enum SampleTable::Column::Kind;
  const auto prediction = static_cast<size_t>(std::ranges::find(headings, "prediction") - headings.begin());
  const std::string_view heading = headings[at];
  if (at < prediction) return text;
  if (at == prediction) {
    const std::string_view next = at + 1 < headings.size() ? headings[at + 1] : "";
    // Several labels are followed by their probabilities, which look like several numbers: those cells settle it.
    return next == "confidence" || next == "d0" ? text : number;
  }
  if (heading == "confidence" || heading.starts_with("probability_")) return share;
  const bool is_axis = heading.size() == 2 && heading[0] == 'd' && data::is_whole_number(heading.substr(1));
  return is_axis || heading == "cosine" || heading.starts_with("prediction_") || heading.starts_with("shap_") ? number
                                                                                                              : text;
}

data::RowReader row_at(const data::Source& source, size_t offset) {
  data::RowReader reader(source, ',', offset, SIZE_MAX, data::RowStyle::table);
  reader.keep_comments();
  reader.next();
  return reader;
}

}  // namespace

SampleTable read_predictions(const fs::path& file, const Progress& progress) {
  using Kind = SampleTable::Column::Kind;
  const data::Source source = data::open_source(file, progress);
  data::RowReader reader = row_at(source, 0);
  SampleTable table;
  for (size_t at = 0; at < reader.fields().size(); ++at) {
    SampleTable::Column& column = table.columns.emplace_back(
        prediction_column(std::string(reader.fields()[at]), kind_of_heading(reader.fields(), at)));
    column.only_in_file = column.key.starts_with("probability_") || column.key.starts_with("shap_");
  }
  const auto offsets = std::make_shared<std::vector<size_t>>();
  const auto prediction = static_cast<size_t>(
      std::ranges::find(table.columns, "prediction", &SampleTable::Column::key) - table.columns.begin());
  while (reader.next()) {
    offsets->push_back(reader.row_begin());
    const std::string_view cell = prediction < reader.fields().size() ? reader.fields()[prediction] : "";
    if (!cell.empty() && !data::is_number(cell)) table.columns[prediction].kind = Kind::text;
  }
  table.rows = std::ssize(*offsets);
  table.cells = [source, offsets, columns = table.columns](int64_t row) {
    const data::RowReader one = row_at(source, (*offsets)[row]);
    std::vector<SampleCell> cells(columns.size());
    for (size_t at = 0; at < std::min(cells.size(), one.fields().size()); ++at) {
      const std::string_view cell = one.fields()[at];
      double number = 0;
      const bool is_number = columns[at].kind != Kind::text && !cell.empty() &&
                             std::from_chars(cell.begin(), cell.end(), number).ptr == cell.end();
      cells[at] = is_number ? SampleCell(number) : SampleCell(std::string(cell));
    }
    return cells;
  };
  return table;
}

}  // namespace ty
