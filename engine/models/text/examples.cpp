#include "engine/models/text/examples.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "engine/core/memory_claim.h"
#include "engine/data/columns/categories.h"
#include "engine/data/text/folding.h"

namespace ty::text {
namespace {

uint64_t key_of(std::string_view text) {
  std::string plain = data::folded(text);
  std::erase_if(plain, [](unsigned char byte) { return byte <= ' '; });
  return std::hash<std::string>()(plain);
}

const TableColumn& required_column(const Table& table, const std::string& name) {
  if (const TableColumn* column = find_column(table, name)) return *column;
  std::vector<std::string> names;
  names.reserve(table.columns.size());
  for (const TableColumn& column : table.columns) names.push_back(column.profile.name);
  throw InputError(TY_TEXT("The table has no column \"{0}\". Its columns are: {1}."), name, listed(names));
}

/// Returns null for a column of negatives that the table lacks.
std::vector<const TableColumn*> find_text_columns(const Task& task, const Table& table, std::vector<Text>& notices) {
  if (task.texts.size() == 1 && find_column(table, task.texts[0]) == nullptr) {
    const std::vector<size_t> found =
        table.columns.size() == 1 ? std::vector<size_t>{0} : text_columns(outline_of(table).columns);
    if (found.size() == 1) {
      notices.emplace_back(TY_TEXT("There is no column \"{0}\", so the texts are taken from \"{1}\"."), task.texts[0],
                           table.columns[found[0]].profile.name);
      return {&table.columns[found[0]]};
    }
  }
  std::vector<const TableColumn*> columns;
  for (const std::string& name : task.texts) {
    const bool is_negative = !has_head(task.kind) && columns.size() >= 2;
    columns.push_back(is_negative ? find_column(table, name) : &required_column(table, name));
  }
  return columns;
}

std::string cell_of(const TableColumn* column, int64_t row) {
  if (column == nullptr || column->missing(row)) return {};
  return column->codes.empty() ? spelling_of(column->numbers[row])
                               : std::string(trimmed(column->spellings[column->codes[row]]));
}

}  // namespace

Examples::Examples(Task task) : task_(std::move(task)), classes_(task_.classes) { intern(""); }

uint32_t Examples::intern(std::string_view text) {
  const uint32_t id = texts_.intern(text);
  if (id == keys_.size()) keys_.push_back(key_of(text));
  return id;
}

RowList Examples::add(const Table& table, bool labelled, std::vector<Text>& notices) {
  const auto first = static_cast<uint32_t>(labels_.size());
  require_memory(static_cast<double>(table.rows * (task_.width() + 4) * sizeof(uint32_t)));
  RowList rows(table.rows);
  std::iota(rows.begin(), rows.end(), first);
  add_texts(table, notices);
  if (labelled) add_labels(table, notices);
  labels_.resize(first + table.rows, NAN);
  const TableColumn* group = task_.group.empty() ? nullptr : find_column(table, task_.group);
  for (const uint32_t unit : group != nullptr ? groups_of(*group) : rows)
    units_.push_back(group != nullptr ? first + unit : unit);
  return rows;
}

void Examples::add_texts(const Table& table, std::vector<Text>& notices) {
  const std::vector<const TableColumn*> columns = find_text_columns(task_, table, notices);
  for (int64_t row = 0; row < table.rows; ++row) {
    std::string whole;
    for (const TableColumn* column : columns) {
      const std::string cell = cell_of(column, row);
      if (!has_head(task_.kind)) cells_.push_back(intern(cell));
      if (has_head(task_.kind) && !cell.empty()) whole += (whole.empty() ? "" : " ") + cell;
    }
    if (has_head(task_.kind)) cells_.push_back(intern(whole));
  }
}

void Examples::add_labels(const Table& table, std::vector<Text>& notices) {
  const bool searches = task_.kind == TextSettings::PAIRS;
  if (searches && (task_.label.empty() || find_column(table, task_.label) == nullptr)) {
    // A row without a query only adds its document to those that are searched.
    for (int64_t row = 0; row < table.rows; ++row)
      labels_.push_back(text_of(static_cast<uint32_t>(labels_.size()), 0) == kEmptyText ? NAN : 1);
    return;
  }
  const TableColumn& column = required_column(table, task_.label);
  if (task_.kind != TextSettings::CLASSES) {
    const std::vector<float> of_code = numbers_of_spellings(column, false);
    for (int64_t row = 0; row < table.rows; ++row) {
      const float label = column.missing(row)    ? NAN
                          : column.codes.empty() ? column.numbers[row]
                                                 : of_code[column.codes[row]];
      labels_.push_back(searches && label <= 0 ? NAN : label);
    }
    return;
  }
  const Categories found(column);
  CategoryMatch match = match_categories(found, task_.classes);
  if (match.unknown.size() == found.spellings.size()) match.require_known_classes(task_.label, task_.classes);
  match.note_respelling(task_.label, notices);
  if (!match.unknown.empty()) {
    notices.emplace_back(TY_TEXT("{0} rows have classes that training did not, and count as mistakes: {1}."),
                         match.unknown_rows, listed(match.unknown));
  }
  for (size_t code = 0; code < found.spellings.size(); ++code) {
    if (match.known_of_code[code] >= 0) continue;
    match.known_of_code[code] = static_cast<int>(std::ranges::find(classes_, found.spellings[code]) - classes_.begin());
    if (match.known_of_code[code] == std::ssize(classes_)) classes_.push_back(found.spellings[code]);
  }
  for (const uint32_t code : found.codes())
    labels_.push_back(code == kMissingCode ? NAN : static_cast<float>(match.known_of_code[code]));
}

RowList Examples::samples_among(const RowList& rows, std::vector<Text>& notices) const {
  RowList samples;
  int64_t empty = 0;
  for (const uint32_t row : rows) {
    if (std::isnan(labels_[row])) continue;
    if (lacks_text(row)) {
      ++empty;
    } else {
      samples.push_back(row);
    }
  }
  if (empty > 0)
    notices.emplace_back(TY_TEXT("{0} of {1} rows have an empty text, and are left out."), empty,
                         empty + std::ssize(samples));
  return samples;
}

TextIds Examples::texts_of(const RowList& rows, size_t place) const {
  TextIds ids(rows.size());
  std::ranges::transform(rows, ids.begin(), [&](uint32_t row) { return text_of(row, place); });
  return ids;
}

TextIds Examples::documents_of(const RowList& rows) const {
  std::unordered_set<uint64_t> seen = {keys_[kEmptyText]};
  TextIds documents;
  for (const uint32_t row : rows) {
    for (size_t place = 1; place < task_.width(); ++place) {
      if (seen.insert(keys_[text_of(row, place)]).second) documents.push_back(text_of(row, place));
    }
  }
  return documents;
}

uint64_t Examples::key_of_row(uint32_t row) const {
  const uint32_t first = text_of(row, 0);
  if (task_.width() == 1) return keys_[first];
  const uint32_t second = text_of(row, 1);
  // A cosine is the same in both directions.
  return std::min(key_of_pair(first, second), key_of_pair(second, first));
}

OwnExamples::OwnExamples(const TextSettings& settings, uint64_t seed, const Task& task, const Table& table)
    : examples(task), all(examples.add(table, true, notices)) {
  const bool searches = task.kind == TextSettings::PAIRS;
  const bool by_query = searches && task.group.empty();
  const TableSplit split = split_table(table, examples.labels(), task.kind == TextSettings::CLASSES,
                                       {.holdout = settings.holdout(),
                                        .seed = seed,
                                        .group = by_query ? task.texts[0] : task.group,
                                        .time = settings.split_by_time(),
                                        .keeps_copies_together = true,
                                        .labels = {task.label}});
  if (!by_query || !settings.split_by_time().empty())
    notices.insert(notices.end(), split.notices.begin(), split.notices.end());
  const RowList samples = examples.samples_among(all, notices);
  std::ranges::set_intersection(samples, split.train, std::back_inserter(train));
  std::ranges::set_intersection(samples, split.held_out, std::back_inserter(validation));
  std::ranges::set_difference(all, split.held_out, std::back_inserter(not_held_out));
  const auto samples_of = [&](const std::shared_ptr<const Table>& other) {
    if (if_labelled(other, searches ? task.texts[0] : task.label) == nullptr) return RowList();
    const RowList rows = examples.add(*other, true, notices);
    all.insert(all.end(), rows.begin(), rows.end());
    return examples.samples_among(rows, notices);
  };
  if (RowList given = samples_of(table.validation); settings.holdout() == 0) {
    validation = std::move(given);
    validation_split = ScoredSplit::validation;
  }
  test = samples_of(table.test);
}

}  // namespace ty::text
