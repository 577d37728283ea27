#include "engine/models/text/columns.h"

#include <algorithm>
#include <cctype>

#include "engine/data/graphs/column_words.h"
#include "engine/data/sizes.h"
#include "engine/data/tables/beir.h"
#include "engine/data/tables/histogram.h"
#include "engine/family/class_weights.h"

namespace ty::text {
namespace {

/// Returns "sentence" for "Sentence_1".
std::string stem_of(const ColumnProfile& column) {
  std::string word = data::simplified(column.name);
  while (!word.empty() && std::isdigit(static_cast<unsigned char>(word.back())) != 0) word.pop_back();
  return word;
}

bool is_query(const ColumnProfile& column) { return data::is_one_of(stem_of(column), " query question anchor "); }
bool is_negative(const ColumnProfile& column) {
  return data::is_one_of(stem_of(column), " negative neg hardnegative ");
}
bool is_unnamed(const ColumnProfile& column) { return stem_of(column).empty(); }
bool is_similarity(const ColumnProfile& column) {
  return data::is_one_of(stem_of(column),
                         " score similarity sim similarityscore relatedness relatednessscore relevance ");
}

bool marks_rows(const ColumnProfile& column) {
  return (column.role != Role::none && column.role != Role::text && column.role != Role::label) ||
         data::names_role(column.name, Role::id) || data::names_role(column.name, Role::index);
}

bool is_named_label(const ColumnProfile& column) {
  return column.role == Role::label ||
         (column.role == Role::none && (data::names_role(column.name, Role::label) || lower_case(column.name) == "y"));
}

bool holds_text(const ColumnProfile& column) {
  if (column.role == Role::text) return true;
  if (!is_coded(column) || marks_rows(column) || column.role == Role::label) return false;
  // An older profile has no lengths.
  if (column.type == kTextColumn && (column.mean_bytes == 0 || column.mean_words >= 2)) return true;
  if (data::suggests_role(column.name, Role::label)) return false;
  return data::suggests_role(stem_of(column), Role::text) || is_query(column) || is_negative(column) ||
         data::is_one_of(stem_of(column), " answer passage positive pos ") || column.mean_words >= 5;
}

std::vector<std::string> names_of(const std::vector<size_t>& chosen, Columns columns) {
  std::vector<std::string> names(chosen.size());
  std::ranges::transform(chosen, names.begin(), [&](size_t index) { return columns[index].name; });
  return names;
}

/// Works out the roles of one table's columns.
class ColumnChooser {
 public:
  ColumnChooser(const DatasetProfile& table, TextSettings& settings)
      : table_(table), columns_(table.columns), sizes_(table.sizes<TableSizes>()), settings_(settings) {}

  void choose() {
    if (table_.format == data::kBeirFormat && !settings_.has_task()) settings_.set_task(TextSettings::PAIRS);
    find_given_label();
    find_texts();
    if (!settings_.has_label()) guess_label();
    if (!settings_.has_task()) settings_.set_task(guess_task());
    check();
    settings_.set_text(joined(names_of(texts_, columns_), ","));
    settings_.set_label(label_ ? columns_[*label_].name : "");
    const std::vector<size_t> id = find_columns(settings_.id(), columns_);
    settings_.set_id(!settings_.has_id() ? id_column(table_) : id.empty() ? "" : columns_[id[0]].name);
  }

 private:
  bool is_task(TextSettings::Task task) const { return settings_.has_task() && settings_.task() == task; }
  std::string listed_texts() const { return listed(names_of(texts_, columns_)); }

  void find_given_label() {
    const std::string& name = settings_.label();
    if (lower_case(name) == "none" && std::ranges::count(columns_, name, &ColumnProfile::name) == 0) return;
    const std::vector<size_t> found = find_columns(name, columns_);
    if (found.size() > 1)
      throw InputError(TY_TEXT("The setting {0} takes one column, and \"{1}\" names {2}."), "label", name,
                       found.size());
    if (!found.empty()) label_ = found[0];
  }

  void find_texts() {
    texts_ = find_columns(settings_.text(), columns_);
    are_texts_given_ = !texts_.empty();
    if (are_texts_given_) return;
    texts_ = text_columns(columns_);
    if (label_) std::erase(texts_, *label_);
    if (!texts_.empty()) return;
    std::vector<std::string> names(columns_.size());
    std::ranges::transform(columns_, names.begin(), &ColumnProfile::name);
    throw InputError(TY_TEXT("No column holds free text. Name one in the setting text. The columns are: {0}."),
                     listed(names));
  }

  void guess_label() {
    std::vector<size_t> others;
    for (size_t index = sizes_.numbered_rows ? 1 : 0; index < columns_.size(); ++index) {
      const ColumnProfile& column = columns_[index];
      const bool may_be_label =
          !marks_rows(column) && column.distinct > 1 && column.type != kDateColumn && column.type != kTextColumn;
      if (std::ranges::count(texts_, index) == 0 && (may_be_label || is_named_label(column))) others.push_back(index);
    }
    const auto narrow_to = [&](const auto& fits) {
      const auto misfits = [&](size_t index) { return !fits(columns_[index]); };
      if (!std::ranges::all_of(others, misfits)) std::erase_if(others, misfits);
    };
    if (is_task(TextSettings::PAIRS)) {
      std::erase_if(others, [&](size_t index) {
        return is_coded(columns_[index]) || !(is_named_label(columns_[index]) || is_similarity(columns_[index]));
      });
    }
    narrow_to([](const ColumnProfile& column) { return column.role == Role::label; });
    narrow_to(is_named_label);
    if (texts_.size() == 2) narrow_to(is_similarity);
    if (others.size() == 1) label_ = others[0];
    if (others.size() <= 1) return;
    std::vector<Answer> answers;
    answers.reserve(others.size());
    for (const std::string& name : names_of(others, columns_)) answers.push_back({Text::verbatim(name), "label", name});
    throw Question(
        {},
        {texts_.size() == 1
             ? TY_TEXT("Say which column to predict, with the setting label. The columns are: {0}.")
             : TY_TEXT("Say which column to predict, with the setting label: one of {0}, or none for plain pairs."),
         listed(names_of(others, columns_))},
        answers);
  }

  TextSettings::Task task_of_head() const {
    const bool is_number = guess_objective({*label_}, columns_, sizes_.rows, kTaskSetting) == "regression";
    return is_number ? TextSettings::NUMBER : TextSettings::CLASSES;
  }

  /// Whether two columns are the halves of a pair, and not the parts of one text, as a title and its body are.
  bool are_paired() const {
    const ColumnProfile &first = columns_[texts_[0]], &second = columns_[texts_[1]];
    return is_unnamed(first) || is_query(first) || data::stem_of_pair(first.name, second.name);
  }

  TextSettings::Task guess_task() const {
    if (texts_.size() == 1) return label_ ? task_of_head() : TextSettings::CLASSES;
    const auto may_be_negative = [&](size_t index) {
      return is_negative(columns_[index]) || is_unnamed(columns_[index]);
    };
    if (!label_) {
      if (are_texts_given_ || std::all_of(texts_.begin() + 2, texts_.end(), may_be_negative))
        return TextSettings::PAIRS;
      throw Question(
          {},
          {TY_TEXT(
               "Several columns hold text: {0}. Name those to learn from in the setting text: the query, the document, then any negatives."),
           listed_texts()},
          {});
    }
    const ColumnProfile& label = columns_[*label_];
    if (texts_.size() == 2 && label.type == kNumberColumn && are_paired()) {
      // A few whole numbers may be the codes of classes, such as entailment and contradiction.
      if (is_similarity(label) || label.distinct <= 2 || !label.whole_numbers || label.distinct > 10)
        return TextSettings::SCORED_PAIRS;
    }
    const std::string joining = task_of_head() == TextSettings::NUMBER ? "number" : "classes";
    const std::string pairing = label.type == kNumberColumn ? "scored_pairs" : "pairs";
    throw Question(
        {},
        {TY_TEXT(
             "Several columns hold text: {0}. To predict \"{1}\" from them, set task to {2}. If they are pairs, set task to {3}. The setting text picks among them."),
         listed_texts(), label.name, joining, pairing},
        {{TY_TEXT("Predict the label"), "task", joining}, {TY_TEXT("They are pairs"), "task", pairing}});
  }

  void check() const {
    for (const size_t index : texts_) {
      if (index == label_)
        throw InputError(TY_TEXT("The column \"{0}\" cannot be both the text and the label."), columns_[index].name);
      if (!is_coded(columns_[index]))
        throw InputError(TY_TEXT("The column \"{0}\" holds no text. Name another in the setting text."),
                         columns_[index].name);
    }
    if (!has_head(settings_.task()) &&
        (texts_.size() < 2 || (is_task(TextSettings::SCORED_PAIRS) && texts_.size() > 2)))
      throw InputError(TY_TEXT("A pair has two texts, and the text columns are: {0}. Name two in the setting text."),
                       listed_texts());
    if (!label_ && !is_task(TextSettings::PAIRS)) {
      throw InputError(
          TY_TEXT(
              "There is nothing to learn about \"{0}\". Add a column of labels, or a second column of texts. Vectors without training come from trainyard-cli embed."),
          listed_texts());
    }
    if (label_ && (!is_task(TextSettings::PAIRS) || columns_[*label_].type != kNumberColumn))
      check_label(columns_[*label_], is_task(TextSettings::CLASSES) ? "multiclass" : "regression", kTaskSetting);
    class_weights(settings_.class_weights(), is_task(TextSettings::CLASSES) ? columns_[*label_].distinct : 0, {});
  }

  const DatasetProfile& table_;
  Columns columns_;
  TableSizes sizes_;
  TextSettings& settings_;
  std::vector<size_t> texts_;
  bool are_texts_given_ = false;
  std::optional<size_t> label_;
};

}  // namespace

std::vector<size_t> text_columns(Columns columns) {
  const bool is_given = std::ranges::count(columns, Role::text, &ColumnProfile::role) > 0;
  std::vector<size_t> found;
  for (size_t index = 0; index < columns.size(); ++index) {
    if (is_given ? columns[index].role == Role::text : holds_text(columns[index])) found.push_back(index);
  }
  std::ranges::stable_sort(found, {}, [&](size_t index) {
    return is_query(columns[index]) ? 0 : is_negative(columns[index]) ? 2 : 1;
  });
  return found;
}

std::string id_column(const DatasetProfile& table) {
  const auto found = std::ranges::find_if(table.columns, [&](const ColumnProfile& column) {
    return identifies_rows(column, table.sizes<TableSizes>().rows);
  });
  return found == table.columns.end() || table.format == data::kBeirFormat ? "" : found->name;
}

void resolve_columns(const DatasetProfile& table, TextSettings& settings) { ColumnChooser(table, settings).choose(); }

DatasetProfile outline_of(const Table& table) {
  DatasetProfile outline = profile_with(TableSizes{.rows = table.rows, .numbered_rows = table.numbered_rows});
  for (const TableColumn& column : table.columns) {
    ColumnProfile& profile = outline.columns.emplace_back(column.profile);
    std::vector<int64_t> rows_of_code(column.spellings.size());
    for (const uint32_t code : column.codes) {
      if (code != kMissingCode) ++rows_of_code[code];
    }
    data::measure_lengths(column.spellings, rows_of_code, profile);
    profile.histogram = {.low = INFINITY, .high = -INFINITY};
    for (const double number : column.numbers) {
      profile.histogram.low = std::fmin(profile.histogram.low, number);
      profile.histogram.high = std::fmax(profile.histogram.high, number);
    }
  }
  return outline;
}

}  // namespace ty::text
