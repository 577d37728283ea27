#include <algorithm>

#include "engine/data/tables/part.h"
#include "engine/data/text/cells.h"

namespace ty::data {
namespace {

/// Splits a list as JSON, Python, NumPy or PostgreSQL write it. Returns false if the cell is no list.
bool split_list(std::string_view cell, std::vector<std::string_view>& items) {
  constexpr std::string_view kGaps = ", \t\r\n";
  items.clear();
  if (!(cell.starts_with('[') && cell.ends_with(']')) && !(cell.starts_with('{') && cell.ends_with('}'))) return false;
  cell = cell.substr(1, cell.size() - 2);
  for (size_t at = cell.find_first_not_of(kGaps); at != std::string_view::npos && items.size() <= kMostTableColumns;) {
    items.push_back(cell.substr(at, cell.find_first_of(kGaps, at) - at));
    at = cell.find_first_not_of(kGaps, at + items.back().size());
  }
  return true;
}

/// Returns the length of the column's vectors, or 0 if it holds none. Short lists of whole numbers are rather tags.
size_t vector_length(const TablePart& part, const std::vector<std::vector<std::string>>& rows, size_t column) {
  constexpr size_t kFewestWholeNumbers = 4;
  size_t length = 0;
  bool has_fraction = false;
  std::vector<std::string_view> items;
  for (const std::vector<std::string>& row : rows) {
    if (is_missing_word(row[column])) continue;
    if (!split_list(row[column], items) || (length > 0 && items.size() != length)) return 0;
    if (items.size() > 2 && std::ranges::count(items, "...") == 1) {
      throw InputError(
          {part.file},
          TY_TEXT(
              "The lists in column {0} were cut short with \"...\" when they were printed. Save the table as Parquet."),
          column + 1);
    }
    if (!std::ranges::all_of(items, [](std::string_view item) { return plain_number(item) || is_missing_word(item); }))
      return 0;
    length = items.size();
    has_fraction = has_fraction || row[column].find('.') != std::string::npos;
  }
  return length > 1 && (has_fraction || length >= kFewestWholeNumbers) ? length : 0;
}

class ExpandedPart : public TablePart {
 public:
  ExpandedPart(std::unique_ptr<TablePart> inner, std::vector<size_t> lengths)
      : TablePart(*inner), inner_(std::move(inner)), lengths_(std::move(lengths)) {
    width = 0;
    header.clear();
    declared.clear();
    for (size_t column = 0; column < lengths_.size(); ++column) {
      set_width(width + std::max<size_t>(lengths_[column], 1));
      const Declared own = inner_->declared.empty() ? Declared::none : inner_->declared[column];
      declared.resize(width, lengths_[column] > 0 ? Declared::list_item : own);
      if (inner_->header.empty()) continue;
      if (lengths_[column] == 0) header.push_back(inner_->header[column]);
      for (size_t place = 0; place < lengths_[column]; ++place)
        header.push_back(inner_->header[column] + '_' + std::to_string(place));
    }
  }

  NextPiece pieces(size_t piece_bytes, const std::vector<bool>& /*as_numbers*/) const override {
    return [this, next = inner_->pieces(piece_bytes, {})] {
      std::optional<TablePiece> piece = next();
      if (!piece) return piece;
      piece->split = [this, split = std::move(piece->split)](size_t batch_rows, BadRows& bad, const TakeBatch& take) {
        return split(batch_rows, bad, [&](const Batch& batch) { return take({expanded(batch), batch.where}); });
      };
      return piece;
    };
  }

 private:
  Cells expanded(const Batch& batch) const {
    require_memory(static_cast<double>(width * batch.rows() * sizeof(std::string_view)));
    Cells cells;
    std::vector<std::string_view> items;
    for (size_t column = 0; column < lengths_.size(); ++column) {
      const size_t first = cells.size(), length = lengths_[column];
      if (length == 0) cells.push_back(batch.cells[column]);
      cells.resize(cells.size() + length, std::vector<std::string_view>(batch.rows()));
      for (size_t row = 0; length > 0 && row < batch.rows(); ++row) {
        if (is_missing_word(batch.cells[column][row])) continue;
        if (!split_list(batch.cells[column][row], items) || items.size() != length)
          throw InputError(batch.where(row), kUnevenList,
                           header.empty() ? std::to_string(column + 1) : inner_->header[column], length);
        for (size_t place = 0; place < length; ++place) cells[first + place][row] = items[place];
      }
    }
    return cells;
  }

  std::unique_ptr<TablePart> inner_;
  /// A column that is no list has 0.
  std::vector<size_t> lengths_;
};

}  // namespace

std::unique_ptr<TablePart> expand_lists(std::unique_ptr<TablePart> part) {
  if (part->width == 0) return part;
  const std::vector<std::vector<std::string>> rows = part->first_rows();
  std::vector<size_t> lengths(part->width);
  for (size_t column = 0; column < part->width; ++column) lengths[column] = vector_length(*part, rows, column);
  if (std::ranges::count(lengths, 0) == std::ssize(lengths)) return part;
  return std::make_unique<ExpandedPart>(std::move(part), std::move(lengths));
}

}  // namespace ty::data
