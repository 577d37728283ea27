#include "engine/data/text/folding.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace ty::data {

std::string folded(std::string_view text) {
  constexpr int kOptions = UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
  utf8proc_uint8_t* made = nullptr;
  const auto options = static_cast<utf8proc_option_t>(kOptions);
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &made, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(made, std::free);
  return size < 0 ? std::string(text) : std::string(made, made + size);
}

size_t find_name(std::span<const std::string> names, std::string_view wanted) {
  const auto same = std::ranges::find(names, wanted);
  return (same != names.end() ? same : std::ranges::find(names, folded(wanted), folded)) - names.begin();
}

}  // namespace ty::data
