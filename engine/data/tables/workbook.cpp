#include "engine/data/tables/workbook.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>
#include <utility>

#include "engine/core/memory_claim.h"
#include "engine/core/names.h"
#include "engine/data/growing_array.h"
#include "engine/data/question.h"
#include "engine/data/tables/zipped_xml.h"
#include "engine/data/text/cells.h"
#include "engine/data/text/folding.h"
#include "engine/data/text/rows.h"

namespace ty::data {
namespace {

constexpr std::string_view kWorkbookPart = "xl/workbook.xml";
constexpr uint64_t kMostSheetRows = 1 << 20, kMostSheetColumns = 1 << 14;
constexpr size_t kMostListedParts = 1 << 16;

/// Whether a cell of that number format shows a day. A time of day alone stays a number.
bool shows_date(uint64_t id, std::string_view code) {
  if (code.empty())
    return (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) || id == 36 || (id >= 50 && id <= 58);
  std::string letters;
  for (size_t at = 0; at < code.size(); ++at) {
    if (code[at] == '"' || code[at] == '[')
      at = std::min(code.find(code[at] == '"' ? '"' : ']', at + 1), code.size());
    else if (code[at] == '\\' || code[at] == '_' || code[at] == '*')
      ++at;
    else
      letters += code[at];
  }
  letters = lower_case(letters);
  return letters.find_first_of("yd") != std::string::npos || letters.find("mmm") != std::string::npos;
}

/// Excel writes a control character as _x000D_.
std::string unescaped(std::string text) {
  for (size_t at = 0; (at = text.find("_x00", at)) != std::string::npos && at + 7 <= text.size(); ++at) {
    unsigned letter = 0;
    if (text[at + 6] == '_' && std::from_chars(&text[at + 4], &text[at + 6], letter, 16).ptr == &text[at + 6] &&
        letter > 0 && letter < 0x80)
      text.replace(at, 7, 1, static_cast<char>(letter));
  }
  return text;
}

/// What the sheets of a workbook share.
struct Workbook {
  struct Entry {
    std::string name;
    std::string part;
    bool visible = true;
  };

  explicit Workbook(const fs::path& path) : file(path) {
    std::map<std::string, std::string> parts;
    read_zipped_xml(file, "xl/_rels/workbook.xml.rels", {[&](const XmlElement& link) {
                      const std::string target(link["Target"]);
                      if (parts.size() > kMostListedParts) throw_damaged_workbook(file);
                      require_memory(static_cast<double>(target.size() + link["Id"].size()));
                      parts[std::string(link["Id"])] = target.starts_with('/') ? target.substr(1) : "xl/" + target;
                    }});
    read_zipped_xml(file, kWorkbookPart, {[&](const XmlElement& element) {
                      if (element["date1904"] == "1" || element["date1904"] == "true") serial_of_1970 = 24107;
                      if (element.name != "sheet") return;
                      if (sheets.size() > parts.size()) throw_damaged_workbook(file);
                      sheets.push_back({excerpt(element["name"]), parts[std::string(element["id"])],
                                        lower_case(element["state"]).find("hidden") == std::string::npos});
                    }});
  }

  void read_styles() {
    std::map<uint64_t, bool> own_formats;
    bool in_cell_styles = false;
    const auto open = [&](const XmlElement& element) {
      const uint64_t id = whole_number(element["numFmtId"]).value_or(0);
      if (element.name == "numFmt" && id < kMostListedParts) own_formats[id] = shows_date(id, element["formatCode"]);
      if (element.name == "cellXfs") in_cell_styles = true;
      if (element.name == "xf" && in_cell_styles)
        is_date_style.push_back(own_formats.contains(id) ? own_formats[id] : shows_date(id, {}));
    };
    read_zipped_xml(file, "xl/styles.xml",
                    {open, [](std::string_view name, const std::string&) { return name != "cellXfs"; }});
  }

  void read_strings() {
    std::string text;
    // A phonetic guide follows the text that it is for.
    bool in_guide = false;
    const auto close = [&](std::string_view name, const std::string& letters) {
      make_room(text, letters.size());
      if (name == "t" && !in_guide) text += letters;
      if (name != "si") return true;
      require_memory(2.0 * static_cast<double>(text.size() + sizeof(uint64_t)));
      strings.add(unescaped(std::exchange(text, {})));
      in_guide = false;
      return true;
    };
    read_zipped_xml(file, "xl/sharedStrings.xml",
                    {[&](const XmlElement& element) { in_guide |= element.name == "rPh"; }, close});
  }

  bool has_cells(const Entry& sheet) const {
    bool found = false;
    read_zipped_xml(file, sheet.part, {{}, [&](std::string_view name, const std::string&) {
                                         found = name == "v" || name == "is";
                                         return !found;
                                       }});
    return found;
  }

  const Entry& choose_sheet(const std::string& wanted) const {
    std::vector<std::string> names;
    names.reserve(sheets.size());
    for (const Entry& sheet : sheets) names.push_back(sheet.name);
    if (!wanted.empty()) {
      const size_t named = find_name(names, wanted), numbered = whole_number(wanted).value_or(0) - 1;
      if (std::min(named, numbered) < sheets.size()) return sheets[named < sheets.size() ? named : numbered];
      throw InputError({file}, TY_TEXT("There is no sheet \"{0}\". The sheets are: {1}."), wanted, joined(names));
    }
    constexpr size_t kMostOffered = 12;
    std::vector<Answer> answers;
    std::vector<std::string> filled;
    for (size_t at = 0; at < std::min<size_t>(sheets.size(), 256) && filled.size() < kMostOffered; ++at) {
      if (!sheets[at].visible || !has_cells(sheets[at])) continue;
      filled.push_back(names[at]);
      answers.push_back({Text::verbatim(names[at]), "sheet", names[at]});
    }
    if (filled.empty()) throw InputError({file}, TY_TEXT("This table has no rows. Choose another file."));
    if (filled.size() == 1) return sheets[find_name(names, filled[0])];
    throw Question({file},
                   {TY_TEXT("This workbook has several sheets: {0}. Name one in the option sheet."), joined(filled)},
                   answers);
  }

  fs::path file;
  std::vector<Entry> sheets;
  double serial_of_1970 = kSerialOf1970;
  std::vector<bool> is_date_style;
  OwnedNames strings;
};

/// Returns the column of a place such as "AB12", from 1, or 0 if it has none.
uint64_t column_in(std::string_view place) {
  uint64_t column = 0;
  for (const char letter : place.substr(0, std::min<size_t>(place.find_first_of("0123456789"), 4)))
    column = column * 26 + (letter - 'A' + 1);
  return column;
}

uint64_t row_in(std::string_view place) {
  return whole_number(place.substr(std::min(place.find_first_of("0123456789"), place.size()))).value_or(0);
}

/// Gathers the filled cells of a sheet, and then writes them as text.
class SheetCells {
 public:
  SheetCells(const Workbook& book, size_t limit_bytes) : book_(book), limit_bytes_(limit_bytes) {}

  void open(const XmlElement& element) {
    const std::string_view place = element["r"];
    if (element.name == "row") {
      const uint64_t next = whole_number(place).value_or(row_ + 1);
      if (next <= row_ || next > kMostSheetRows) throw_damaged_workbook(book_.file);
      row_ = next;
      column_ = 0;
    } else if (element.name == "c") {
      const uint64_t next = place.empty() ? column_ + 1 : column_in(place);
      if (row_ == 0 || next <= column_ || next > kMostSheetColumns) throw_damaged_workbook(book_.file);
      column_ = next;
      type_ = element["t"];
      style_ = whole_number(element["s"]).value_or(0);
      value_.clear();
      has_formula_ = in_guide_ = false;
    } else if (element.name == "mergeCell") {
      fill_down(element["ref"]);
    }
    has_formula_ |= element.name == "f";
    in_guide_ |= element.name == "rPh";
  }

  bool close(std::string_view name, const std::string& text) {
    make_room(value_, text.size());
    if (name == "v" || (name == "t" && !in_guide_)) value_ += text;
    if (name == "c") add_cell();
    is_whole_ = name != "row" || letters_.size() <= limit_bytes_;
    return is_whole_;
  }

  Sheet to_text() {
    std::ranges::sort(merged_, {}, &Cell::place);
    require_memory(static_cast<double>((cells_.size() + merged_.size()) * sizeof(Cell)));
    std::vector<Cell> cells;
    cells.reserve(cells_.size() + merged_.size());
    std::ranges::set_union(cells_.view(), merged_, std::back_inserter(cells), {}, &Cell::place, &Cell::place);
    const std::vector<uint32_t> places = places_of_columns();
    const size_t width = places.back() + 1;
    Sheet sheet{.last_number = std::vector<size_t>(width)};
    const auto text = std::make_shared<GrowingArray<char>>();
    const auto repeat = [&](size_t count, char letter) { std::ranges::fill(text->extend(count), letter); };
    size_t row = 1, tabs = 0;
    for (const Cell& cell : cells) {
      if (cell.row > row) {
        repeat(text->size() == 0 ? 0 : width - 1 - std::exchange(tabs, 0), '\t');
        repeat(cell.row - std::exchange(row, cell.row), '\n');
      }
      const size_t place = places[cell.column];
      repeat(place - std::exchange(tabs, place), '\t');
      const std::string_view value(letters_.view().data() + cell.begin, cell.end - cell.begin);
      append_quoted(*text, value);
      if (cell.is_number) sheet.last_number[place] = text->size();
    }
    repeat(width - 1 - tabs, '\t');
    sheet.text = {.file = book_.file, .text = {text->view().data(), text->size()}, .whole = is_whole_, .owner = text};
    return sheet;
  }

 private:
  struct Cell {
    uint32_t row;
    uint16_t column;
    bool is_number;
    /// Its text lies here in `letters_`.
    size_t begin;
    size_t end;

    std::pair<uint64_t, uint64_t> place() const { return {row, column}; }
  };

  /// Gives each row of a merged range, such as "A2:A9", the value that the sheet holds only for its first.
  void fill_down(std::string_view range) {
    const std::string_view first = range.substr(0, range.find(':')), last = range.substr(range.find(':') + 1);
    const std::pair place(row_in(first), column_in(first));
    const std::span<const Cell> cells = cells_.view();
    const auto top = std::ranges::lower_bound(cells, place, {}, &Cell::place);
    if (top == cells.end() || top->place() != place || column_in(last) != top->column) return;
    for (Cell copy = *top; ++copy.row <= std::min<uint64_t>(row_in(last), cells.back().row);) {
      // A few overlapping ranges could otherwise ask for any number of cells.
      if (merged_.size() > 16 * kMostSheetRows) throw_damaged_workbook(book_.file);
      require_memory(static_cast<double>(2 * sizeof(Cell) + copy.end - copy.begin));
      merged_.push_back(copy);
    }
  }

  /// Numbers the columns that the table fills. A margin is none, even with a title in it.
  std::vector<uint32_t> places_of_columns() const {
    const std::span<const Cell> cells = cells_.view();
    std::vector<bool> is_used(kMostSheetColumns + 1);
    for (size_t at = 1; at < cells.size(); ++at) {
      if (cells[at].row == cells[at - 1].row) is_used[cells[at].column] = is_used[cells[at - 1].column] = true;
    }
    std::vector<uint32_t> places;
    places.reserve(is_used.size());
    uint32_t count = 0;
    for (const bool used : is_used) places.push_back(std::max<uint32_t>(count += used ? 1 : 0, 1) - 1);
    return places;
  }

  void add_cell() {
    if (value_.empty() && has_formula_ && type_ != "str") {
      throw InputError(
          {book_.file, static_cast<int64_t>(row_)},
          TY_TEXT("A formula in this row has no saved result. Open the workbook in a spreadsheet, and save it again."));
    }
    if (value_.empty()) return;
    const std::optional<double> number = type_.empty() || type_ == "n" ? plain_number(value_) : std::nullopt;
    constexpr double kSerialOfYear10000 = 2958466;
    const bool is_date = number && *number >= 0 && *number < kSerialOfYear10000 &&
                         style_ < book_.is_date_style.size() && book_.is_date_style[style_];
    if (is_date) {
      value_ = spelling_of_date(*number - book_.serial_of_1970);
    } else if (number) {
      value_ = spelling_of_number(*number);
    } else if (type_ == "s") {
      const uint64_t index = whole_number(value_).value_or(UINT64_MAX);
      if (index >= static_cast<uint64_t>(book_.strings.view().size())) throw_damaged_workbook(book_.file);
      value_ = book_.strings.view()[static_cast<int64_t>(index)];
    } else {
      value_ = type_ == "b" ? (value_ == "0" ? "false" : "true") : unescaped(value_);
    }
    if (trimmed(value_).empty()) return;
    std::ranges::copy(value_, letters_.extend(value_.size()).begin());
    cells_.push_back({.row = static_cast<uint32_t>(row_),
                      .column = static_cast<uint16_t>(column_),
                      .is_number = number && !is_date,
                      .begin = letters_.size() - value_.size(),
                      .end = letters_.size()});
  }

  const Workbook& book_;
  size_t limit_bytes_;
  bool is_whole_ = true;
  GrowingArray<Cell> cells_;
  std::vector<Cell> merged_;
  GrowingArray<char> letters_;
  // These describe the cell that is being read. Rows and columns count from 1.
  uint64_t row_ = 0;
  uint64_t column_ = 0;
  uint64_t style_ = 0;
  std::string type_;
  std::string value_;
  bool has_formula_ = false;
  bool in_guide_ = false;
};

}  // namespace

bool is_workbook(const fs::path& file) {
  return zip_has(file, kWorkbookPart) || lower_case(file.extension().string()) == ".xlsx";
}

Sheet read_sheet(const fs::path& file, const std::string& name, size_t limit_bytes) {
  Workbook book(file);
  if (book.sheets.empty()) throw_damaged_workbook(file);
  const Workbook::Entry& sheet = book.choose_sheet(name);
  book.read_styles();
  book.read_strings();
  SheetCells cells(book, limit_bytes);
  read_zipped_xml(file, sheet.part,
                  {std::bind_front(&SheetCells::open, &cells), std::bind_front(&SheetCells::close, &cells)});
  return cells.to_text();
}

}  // namespace ty::data
