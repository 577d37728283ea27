#include <algorithm>
#include <unordered_map>
#include <utility>

#include "engine/core/memory_claim.h"
#include "engine/data/graphs/truth.h"
#include "engine/data/images/lists/label_columns.h"
#include "engine/data/images/lists/tags.h"
#include "engine/data/images/sources/formats.h"
#include "engine/data/tables/partitions.h"
#include "engine/data/text/decimal_mark.h"
#include "engine/data/text/numbers.h"
#include "engine/data/text/sample.h"

namespace ty::data {
namespace {

/// A table of labels, whose rows become samples.
class PictureList {
 public:
  PictureList(const fs::path& file, const SourceOptions& options)
      : options_(options),
        table_(file, options.read, options.preview_only ? Extent::start : Extent::whole),
        finder_(file, options.root),
        columns_(table_, options.read, finder_) {
    show();
    if (table_.rows() == 0) throw InputError({file}, TY_TEXT("This table has no rows. Choose another file."));
    if (!columns_.path) {
      throw InputError(
          {file},
          TY_TEXT(
              "No column here names pictures that can be found. Set the option \"root\" to their folder, or path_column to their column."));
    }
    path_ = *columns_.path;
    labels_ = columns_.labels(options.labels_are);
    // To predict, every row is wanted in its place.
    if (options.ignores_labels()) columns_.split.reset();
    show();
    // A table to fill in has its column of labels, but none in it.
    if (labels_.size() == 1 && table_.column(labels_[0]).is_blank()) labels_.clear();
    if (labels_.size() == 1) form_ = form_of_cells(table_, labels_[0], options.labels_are);
    has_text_labels_ = labels_.size() == 1 && form_.holds == CellForm::Holds::one_label &&
                       labels_[0] < table_.declared.size() && table_.declared[labels_[0]] == Declared::text &&
                       !table_.column(labels_[0]).holds(is_whole_number);
    if (labels_.size() == 1 && !table_.header.empty()) join_repeats();
    if (table_.separator)
      decimal_comma_ = options.read.decimal_comma ? options.read.decimal_comma : find_decimal_mark();
  }

  static SampleSource open(const fs::path& file, const SourceOptions& options) {
    const auto list = std::make_shared<PictureList>(file, options);
    SampleSource source{
        .format = "list", .warnings = list->table_.warnings, .files = with_partitions(list_parts(file))};
    source.has_tags = list->form_.holds == CellForm::Holds::tags;
    if (source.has_tags && options.labels_are == LabelsAre::automatic) {
      source.warnings.emplace_back(TY_TEXT(
          "A picture may have several labels. If each cell names one class, set the option \"labels_are\" to names."));
    }
    for (size_t at = 0; list->labels_.size() > 1 && !list->table_.header.empty() && at < list->labels_.size(); ++at)
      source.output_names.emplace_back(list->table_.heading(list->labels_[at]));
    const auto reader = [&](SplitName split) -> SplitReader {
      return [list, split](const RowSink& sink) { list->read(split, sink); };
    };
    const std::array<size_t, 4> rows = list->count_splits();
    const auto rows_of = [&](SplitName split) { return rows.at(static_cast<size_t>(split)); };
    source.train = reader(rows_of(SplitName::train) > 0 ? SplitName::train : SplitName::none);
    if (rows_of(SplitName::train) == 0) return source;
    const bool validates = rows_of(SplitName::validation) > 0;
    const bool tests = !validates && list->has_labelled_test_rows();
    if (validates || tests) source.validation = reader(validates ? SplitName::validation : SplitName::test);
    if (!tests && rows_of(SplitName::test) > 0) {
      source.warnings.emplace_back(TY_TEXT("The test rows are used neither for training nor for validation: {0}."),
                                   rows_of(SplitName::test));
    }
    return source;
  }

 private:
  void show() const {
    if (options_.preview == nullptr) return;
    Preview& preview = *options_.preview;
    preview.column_names.clear();
    preview.column_roles.assign(table_.width, {});
    preview.rows.assign(std::min(table_.rows(), kShownRows), {});
    for (size_t column = 0; column < table_.width; ++column) {
      preview.column_names.emplace_back(table_.heading(column).empty() ? std::to_string(column + 1)
                                                                       : table_.header[column]);
      for (size_t row = 0; row < preview.rows.size(); ++row) preview.rows[row].emplace_back(table_.cell(row, column));
    }
    for (const size_t column : labels_) preview.column_roles[column] = role_label(Role::label);
    const std::optional<size_t> label = labels_.size() == 1 ? std::optional(labels_[0]) : std::nullopt;
    for (const auto& [role, column] : {std::pair(Role::index, columns_.index), std::pair(Role::split, columns_.split),
                                       std::pair(Role::path, columns_.path), std::pair(Role::label, label)}) {
      if (!column) continue;
      preview.column_roles[*column] = role_label(role);
      preview.detected.set(std::string(kRoleNames.at(static_cast<size_t>(role))) + "_column",
                           table_.headings().option_for(column));
    }
  }

  /// Handles a table that has a row for each tag of a picture.
  void join_repeats() {
    const LabelsAre stated = options_.labels_are;
    if (stated != LabelsAre::automatic && stated != LabelsAre::several) return;
    require_memory(72.0 * table_.rows());
    std::unordered_map<std::string_view, size_t> last_row;
    std::vector<size_t> next(table_.rows());
    std::vector<size_t> differing;
    for (size_t row = 0; row < table_.rows(); ++row) {
      const auto [last, is_new] = last_row.try_emplace(table_.cell(row, path_), row);
      if (is_new || columns_.split_of(row) != columns_.split_of(last->second)) continue;
      if (table_.cell(row, labels_[0]) != table_.cell(last->second, labels_[0])) differing.push_back(row);
      next[std::exchange(last->second, row)] = row;
    }
    // Class folders may each have a picture of one name.
    if (differing.empty() || locate(differing[0]) != locate(std::ranges::find(next, differing[0]) - next.begin()))
      return;
    if (stated == LabelsAre::several) {
      form_.holds = CellForm::Holds::tags;
      if (table_.column(labels_[0]).holds([](std::string_view cell) {
            return cell.find_first_of("|;,") == std::string_view::npos;
          }))
        form_.separator = '|';
      next_of_picture_ = std::move(next);
    } else if (differing.size() * 10 > table_.rows()) {
      ask_about_tags(
          table_.where(differing[0]),
          {TY_TEXT(
               "Pictures such as \"{0}\" stand in several rows with different labels. Set the option \"labels_are\" to several to join them, or to names to keep the rows."),
           excerpt(table_.cell(differing[0], path_))});
    }
  }

  std::array<size_t, 4> count_splits() const {
    std::array<size_t, 4> rows = {};
    for (size_t row = 0; row < table_.rows(); ++row) ++rows.at(static_cast<size_t>(columns_.split_of(row)));
    return rows;
  }

  bool has_labelled_test_rows() const {
    for (size_t row = 0; row < table_.rows(); ++row) {
      if (columns_.split_of(row) == SplitName::test && (labels_.empty() || !table_.cell(row, labels_[0]).empty()))
        return true;
    }
    return false;
  }

  fs::path locate(size_t row) {
    const std::string_view name = table_.cell(row, path_);
    if (columns_.paths_are_whole && has_picture_name(name)) return finder_.as_written(name);
    return finder_.search(name, columns_.split ? columns_.split_of(row) : split_in_name(table_.file),
                          labels_.empty() ? "" : table_.cell(row, labels_[0]), table_.where(row));
  }

  std::optional<bool> find_decimal_mark() const {
    if (form_.holds != CellForm::Holds::one_label) return false;
    DecimalMark all;
    for (const size_t column : labels_) all += table_.column(column).decimal_mark();
    return all.is_comma(table_.separator);
  }

  /// Returns nothing for a word.
  std::optional<double> label_number(std::string_view cell, size_t column, const Location& where) const {
    const Readings readings = read_number(cell);
    const auto& [point, comma] = readings;
    if (readings.differ()) {
      if (!decimal_comma_) throw unclear_decimal_mark(where, cell, table_.headings().option_for(column));
      return *decimal_comma_ ? comma : point;
    }
    if (!point || !comma || plain_number(cell)) return point ? point : comma;
    throw InputError(
        where, TY_TEXT("The label \"{0}\" may have digits in groups. Write it with a decimal point alone."), cell);
  }

  void read_label(size_t at, SourceRow& row) const {
    std::vector<std::string> cells;
    for (const size_t column : labels_) {
      if (!table_.cell(at, column).empty()) cells.emplace_back(table_.cell(at, column));
    }
    if (form_.holds != CellForm::Holds::one_label && !cells.empty()) cells = items_of(cells[0], form_.separator);
    if (form_.holds == CellForm::Holds::tags) {
      if (!row.tags) row.tags.emplace();
      row.tags->insert(row.tags->end(), cells.begin(), cells.end());
      return;
    }
    if (cells.empty() && !labels_.empty())
      throw InputError(row.where, TY_TEXT("The picture \"{0}\" has no label. Add it, or remove the row."),
                       excerpt(row.name));
    // Where the file declares text, 1.1 and 1.10 are two classes. Whole numbers are classes in any case.
    const bool is_text = options_.labels_are == LabelsAre::automatic && has_text_labels_;
    if ((options_.labels_are == LabelsAre::names || is_text) && (cells.size() == 1 || table_.separator == kBlank)) {
      row.class_name = joined(cells, " ");
      return;
    }
    for (size_t place = 0; const std::string& cell : cells) {
      const size_t column = labels_[std::min(place++, labels_.size() - 1)];
      if (const std::optional<double> number = label_number(cell, column, row.where)) {
        row.numbers.push_back(*number);
      } else if (const std::optional<bool> truth = read_truth(cell); truth && labels_.size() > 1) {
        row.numbers.push_back(*truth ? 1 : 0);
      } else if (cells.size() == 1) {
        row.class_name = cell;
      } else {
        throw InputError(row.where,
                         TY_TEXT("After the path there should be numbers, or one class name. Here there is \"{0}\"."),
                         excerpt(joined(cells)));
      }
    }
  }

  /// SplitName::none reads every row.
  void read(SplitName split, const RowSink& sink) {
    std::vector<bool> joined_rows(table_.rows());
    for (size_t at = 0; at < table_.rows(); ++at) {
      if (joined_rows[at] || (split != SplitName::none && columns_.split_of(at) != split)) continue;
      const fs::path picture = locate(at);
      SourceRow row{.name = std::string(table_.cell(at, path_)),
                    .encoding = Encoding::picture_file,
                    .data = bytes_of(picture.native()),
                    .where = table_.where(at),
                    .fraction = static_cast<double>(at) / table_.rows()};
      read_label(at, row);
      for (size_t next = at; !next_of_picture_.empty() && (next = next_of_picture_[next]) != 0;) {
        joined_rows[next] = true;
        read_label(next, row);
      }
      if (!sink(row)) return;
    }
  }

  SourceOptions options_;
  LabelTable table_;
  PictureFinder finder_;
  LabelColumns columns_;
  size_t path_ = 0;
  std::vector<size_t> labels_;
  CellForm form_;
  bool has_text_labels_ = false;
  std::optional<bool> decimal_comma_ = false;
  /// Where rows are joined, this has each row's next one with the same picture, or 0.
  std::vector<size_t> next_of_picture_;
};

/// Whether the first rows have a picture's name or a heading for labels or ids. Most other data is ruled out by this
/// glance.
bool may_list_pictures(const Source& start) {
  constexpr size_t kGlancedRows = 10;
  const Sample sample = take_sample(start, std::nullopt, RowStyle::table);
  return std::ranges::any_of(
      std::span(sample.rows).first(std::min(sample.rows.size(), kGlancedRows)), [](const SampleRow& row) {
        return std::ranges::any_of(row.fields, [](const std::string& cell) {
          return end_of_picture_name(cell) != std::string::npos || suggests_role(cell, Role::label) ||
                 suggests_role(cell, Role::path) || simplified(cell).starts_with("id");
        });
      });
}

}  // namespace

bool is_picture_list(const fs::path& file, const ReadOptions& options) {
  constexpr size_t kGlanceBytes = size_t{1} << 14;
  constexpr size_t kFewFolders = 100;
  constexpr size_t kFewColumns = 8;
  const TextFile text(with_partitions(list_parts(file)).at(0), options.encoding);
  if (table_format(text) == TableFormat::text && !may_list_pictures(open_source(text, {}, kGlanceBytes))) return false;
  const LabelTable table(file, options, Extent::start);
  PictureFinder finder(file, std::nullopt, table.width > kFewColumns ? 0 : kFewFolders);
  const LabelColumns columns(table, options, finder);
  if (!columns.path || table.rows() == 0) return false;
  // An edge list may join the names of pictures, and a table of features may name a picture in each row.
  size_t numbers = 0;
  size_t pictures = 0;
  for (size_t column = 0; column < table.width; ++column) {
    numbers += table.cell(0, column).empty() || is_number(table.cell(0, column)) ? 1 : 0;
    pictures += has_picture_name(table.cell(0, column)) ? 1 : 0;
  }
  if (table.width > 1 && has_picture_name(table.cell(0, 0)) && numbers + 1 == table.width) return true;
  if (!columns.finds_pictures) return false;
  if (table.header.empty()) return pictures == 1 && (*columns.path == 0 ? numbers == 0 : numbers > 0);
  // Edges between users and items repeat their ids, and may have a picture of each item beside them.
  const bool once_each = table.column(*columns.path).distinct() == table.rows();
  const std::vector<size_t> others = columns.candidates();
  if (pictures == 0) {
    const auto is_flags = [&](size_t column) { return table.column(column).distinct() <= 2; };
    if (!once_each) return false;
    if (others.size() == 1) return columns.named_label() || !names_role(table.heading(others[0]), Role::id);
    return suggests_role(table.heading(*columns.path), Role::path) &&
           (columns.named_label() || std::ranges::all_of(others, is_flags));
  }
  if (columns.named_label()) return table.width <= kFewColumns;
  return pictures == 1 && (*columns.path == 0 ? numbers == 0 || others.size() < 3 : once_each && others.size() < 3);
}

SampleSource open_picture_list(const fs::path& file, const SourceOptions& options) {
  return PictureList::open(file, options);
}

}  // namespace ty::data
