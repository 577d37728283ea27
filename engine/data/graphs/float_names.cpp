#include "engine/data/graphs/float_names.h"

#include <algorithm>
#include <cmath>

#include "engine/core/memory_claim.h"
#include "engine/data/question.h"
#include "engine/data/text/numbers.h"
#include "engine/data/text/source.h"

namespace ty::data {
namespace {

bool has_fraction(std::string_view name) {
  return name.find_first_of(".,") != std::string_view::npos && is_number(name) && !digits_of_float(name);
}

}  // namespace

std::optional<std::string> digits_of_float(std::string_view name) {
  const size_t sign = name.starts_with('-') ? 1 : 0;
  const size_t mark = name.find_first_not_of("0123456789", sign);
  if (mark == std::string_view::npos || mark == sign || (name[sign] == '0' && mark > sign + 1)) return std::nullopt;
  const std::string_view rest = name.substr(mark);
  if (rest == ",0" || (rest.starts_with(".0") && rest.find_first_not_of('0', 1) == std::string_view::npos))
    return std::string(name.substr(0, mark));
  const std::optional<double> number = rest.find("e+") != std::string_view::npos ? plain_number(name) : std::nullopt;
  if (!number || std::abs(*number) > 0x1p53 || *number != std::round(*number)) return std::nullopt;
  return spelling_of_number(*number);
}

std::vector<uint32_t> merge_float_names(NameTable& table, const fs::path& file, const ReadOptions& options) {
  const Names names = table.names();
  // Most graphs are numbered, and are spared a look at each name.
  if (options.merge_numbers == false || std::ranges::all_of(names.text, [](char letter) { return letter >= '0'; }))
    return {};
  int64_t first = 0;
  while (first < names.size() && !digits_of_float(names[first])) ++first;
  if (first == names.size()) return {};

  require_memory(static_cast<double>(names.size() * sizeof(uint32_t)));
  std::vector<uint32_t> numbers(names.size());
  NameTable merged;
  std::optional<int64_t> twin, fraction;
  for (int64_t at = 0; at < names.size(); ++at) {
    numbers[at] = merged.intern(digits_of_float(names[at]).value_or(std::string(names[at])));
    if (!twin && merged.size() <= at) twin = at;
    if (!fraction && !options.merge_numbers && has_fraction(names[at])) fraction = at;
  }
  if (fraction && !twin) return {};
  if (fraction) {
    throw Question(
        {file},
        {TY_TEXT(
             "\"{0}\" and \"{1}\" may be one number, or two names like \"{2}\". Set the option merge_numbers to true or false."),
         excerpt(names[std::ranges::find(numbers, numbers[*twin]) - numbers.begin()]), excerpt(names[*twin]),
         excerpt(names[*fraction])},
        {{TY_TEXT("One number"), "merge_numbers", "true"}, {TY_TEXT("Two names"), "merge_numbers", "false"}});
  }
  table = std::move(merged);
  return numbers;
}

std::optional<uint32_t> find_as_merged(const NameIndex& index, std::string_view name) {
  if (const std::optional<uint32_t> exact = index.find(name)) return exact;
  const std::optional<std::string> digits = digits_of_float(name);
  return digits ? index.find(*digits) : std::nullopt;
}

}  // namespace ty::data
