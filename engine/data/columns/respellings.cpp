#include "engine/data/columns/respellings.h"

#include <utf8proc.h>

#include <array>

#include "engine/data/text/folding.h"

namespace ty {
namespace {

enum class Capitals { first, of_words, all };

std::string with_capitals(std::string_view text, Capitals capitals) {
  std::string result;
  bool raises = true;
  while (!text.empty()) {
    utf8proc_int32_t letter = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &letter);
    if (length < 0) return result.append(text);
    text.remove_prefix(length);
    std::array<utf8proc_uint8_t, 4> bytes = {};
    result.append(bytes.begin(),
                  bytes.begin() + utf8proc_encode_char(raises ? utf8proc_toupper(letter) : letter, bytes.data()));
    raises = capitals == Capitals::all || (capitals == Capitals::of_words && (letter == ' ' || letter == '-'));
  }
  return result;
}

}  // namespace

std::vector<std::string> respellings(const std::string& text) {
  const std::string bare = text.substr(0, text.size() - (text.ends_with('.') ? 1 : 0));
  const std::string lower = data::uncapitalised(bare);
  // Folding spells "straße" as its capitals are usually written.
  const std::string folded = data::folded(bare);
  std::vector<std::string> all;
  for (const std::string& one :
       {bare, lower, folded, with_capitals(lower, Capitals::first), with_capitals(lower, Capitals::of_words),
        with_capitals(lower, Capitals::all), with_capitals(folded, Capitals::all)}) {
    all.insert(all.end(), {one, one + '.'});
  }
  if (bare.find_first_not_of("-0123456789") == std::string::npos) all.push_back(bare + ".0");
  return all;
}

std::vector<std::string> with_spaces_around(const std::string& text) {
  constexpr size_t kMostSpaces = 2;
  std::vector<std::string> all;
  for (size_t before = 0; before <= kMostSpaces; ++before) {
    for (size_t after = 0; after <= kMostSpaces; ++after)
      all.push_back(std::string(before, ' ').append(text).append(after, ' '));
  }
  return all;
}

}  // namespace ty
