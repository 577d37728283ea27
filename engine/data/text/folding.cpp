#include "engine/data/text/folding.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "engine/core/text.h"

namespace ty::data {

std::string folded(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return lower_case(text);
  constexpr int kOptions = UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
  utf8proc_uint8_t* made = nullptr;
  const auto options = static_cast<utf8proc_option_t>(kOptions);
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &made, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(made, std::free);
  return size < 0 ? std::string(text) : std::string(made, made + size);
}

std::string uncapitalised(std::string_view word) {
  constexpr utf8proc_int32_t kSigma = 0x3C3, kFinalSigma = 0x3C2;
  std::string lowered;
  while (!word.empty()) {
    utf8proc_int32_t letter = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(word.data()), std::ssize(word), &letter);
    if (length < 0) return lowered.append(word);
    word.remove_prefix(length);
    letter = utf8proc_tolower(letter);
    std::array<utf8proc_uint8_t, 4> bytes = {};
    const bool ends_in_sigma = letter == kSigma && word.empty() && !lowered.empty();
    lowered.append(bytes.begin(),
                   bytes.begin() + utf8proc_encode_char(ends_in_sigma ? kFinalSigma : letter, bytes.data()));
  }
  return lowered;
}

size_t find_name(std::span<const std::string> names, std::string_view wanted) {
  const auto same = std::ranges::find(names, wanted);
  return (same != names.end() ? same : std::ranges::find(names, folded(wanted), folded)) - names.begin();
}

}  // namespace ty::data
