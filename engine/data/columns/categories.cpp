#include "engine/data/columns/categories.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <unordered_map>

#include "engine/data/columns/roles.h"
#include "engine/data/text/cells.h"
#include "engine/data/text/folding.h"
#include "engine/data/text/numbers.h"
#include "engine/data/text/source.h"

namespace ty {
namespace {

std::string loosely(std::string_view spelling) {
  const std::optional<float> number = number_in(spelling);
  if (number && std::abs(*number) < kExactWholeNumbers) return spelling_of(*number);
  if (spelling.ends_with('.')) spelling.remove_suffix(1);
  return data::folded(spelling);
}

}  // namespace

std::string spelling_of(float number) {
  std::array<char, 64> text = {};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed).ptr};
}

Categories::Categories(const TableColumn& column) : stored_codes_(column.codes) {
  for (int64_t code = 0; code < column.spellings.size(); ++code) spellings.emplace_back(column.spellings[code]);
  std::unordered_map<float, uint32_t> code_of;
  own_codes_.reserve(column.numbers.size());
  for (const float number : column.numbers) {
    if (std::abs(number) >= kExactWholeNumbers) {
      throw InputError(
          TY_TEXT(
              "The numbers in the column \"{0}\" are too long to tell apart as categories. Name the column in the import option categories."),
          column.profile.name);
    }
    own_codes_.push_back(std::isnan(number) ? kMissingCode : code_of.try_emplace(number, code_of.size()).first->second);
    if (code_of.size() > spellings.size()) spellings.push_back(spelling_of(number));
  }
  counts.resize(spellings.size());
  for (const uint32_t code : codes()) {
    if (code != kMissingCode) ++counts[code];
  }
}

Spellings::Spellings(const std::vector<std::string>& known) {
  for (int index = 0; index < std::ssize(known); ++index) {
    exact_.emplace(known[index], index);
    if (const auto [entry, added] = loose_.emplace(loosely(known[index]), index); !added) entry->second = -1;
  }
}

int Spellings::find(const std::string& spelling) const {
  if (const auto found = exact_.find(spelling); found != exact_.end()) return found->second;
  return find_loosely(spelling);
}

int Spellings::find_loosely(const std::string& spelling) const {
  const auto found = loose_.find(loosely(spelling));
  return found == loose_.end() ? -1 : found->second;
}

CategoryMatch match_categories(const Categories& found, const std::vector<std::string>& known) {
  const Spellings spellings(known);
  CategoryMatch match;
  for (size_t code = 0; code < found.spellings.size(); ++code) {
    const std::string& spelling = found.spellings[code];
    const int index = match.known_of_code.emplace_back(spellings.find(spelling));
    if (index < 0) {
      match.unknown.push_back(data::excerpt(spelling));
      match.unknown_rows += found.counts[code];
    } else if (!match.respelled && known[index] != spelling) {
      match.respelled = {data::excerpt(spelling), data::excerpt(known[index])};
    }
  }
  return match;
}

void CategoryMatch::note_respelling(const std::string& column, std::vector<Text>& notices) const {
  if (!respelled) return;
  notices.emplace_back(
      TY_TEXT("The column \"{0}\" is spelled otherwise than in training: \"{1}\" was taken for \"{2}\"."), column,
      respelled->first, respelled->second);
}

void CategoryMatch::require_known_classes(const std::string& column, const std::vector<std::string>& classes) const {
  if (unknown.empty()) return;
  throw InputError(
      TY_TEXT("The column \"{0}\" has classes that training did not: {1}. Remove those rows, or use one of: {2}."),
      column, listed(unknown), listed(classes));
}

void check_dates(const TableColumn& column, bool held_dates) {
  const ColumnProfile& profile = column.profile;
  bool has_values = !is_coded(profile) && profile.distinct > 0;
  for (int64_t code = 0; code < column.spellings.size() && !has_values; ++code) {
    has_values = !data::is_missing_word(column.spellings[code]);
  }
  if (has_values && (profile.type == kDateColumn) != held_dates) {
    throw InputError(
        held_dates
            ? TY_TEXT(
                  "The column \"{0}\" held dates in training, and here it holds numbers or words. Write dates as 2024-12-31. In pandas' to_json, set date_format to iso.")
            : TY_TEXT("The column \"{0}\" holds dates here, and held none in training. Write it as it was then."),
        profile.name);
  }
}

std::vector<float> numbers_of_spellings(const TableColumn& column, bool held_dates) {
  check_dates(column, held_dates);
  std::vector<float> numbers;
  for (int64_t code = 0; code < column.spellings.size(); ++code) {
    const std::optional<float> number = number_in(column.spellings[code]);
    if (!number && !data::is_missing_word(column.spellings[code])) {
      throw InputError(
          TY_TEXT("The column \"{0}\" held numbers in training, but row {1} has \"{2}\". Fix the cell, or empty it."),
          column.profile.name, std::ranges::find(column.codes, code) - column.codes.begin() + 1,
          data::excerpt(column.spellings[code]));
    }
    numbers.push_back(number.value_or(NAN));
  }
  return numbers;
}

std::optional<float> number_in(std::string_view spelling) {
  const std::optional<double> number = data::plain_number(spelling);
  if (!number || !std::isfinite(static_cast<float>(*number))) return std::nullopt;
  return static_cast<float>(*number);
}

void sort_spellings(std::vector<std::string>& spellings) {
  std::ranges::sort(spellings, {}, [](const std::string& spelling) {
    return std::pair(number_in(spelling).value_or(INFINITY), std::string_view(spelling));
  });
}

}  // namespace ty
