#include "engine/data/columns/categories.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "engine/data/text/numbers.h"

namespace ty {
namespace {

std::string spell(float number) {
  std::array<char, 64> text = {};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed).ptr};
}

std::string loosely(std::string_view spelling) {
  const std::optional<float> number = number_in(spelling);
  if (number && std::abs(*number) < kExactWholeNumbers) return spell(*number);
  if (spelling.ends_with('.')) spelling.remove_suffix(1);
  return lower_case(spelling);
}

}  // namespace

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
    if (code_of.size() > spellings.size()) spellings.push_back(spell(number));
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
  const auto found = loose_.find(loosely(spelling));
  return found == loose_.end() ? -1 : found->second;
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
