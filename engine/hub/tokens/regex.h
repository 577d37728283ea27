#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace ty::hub {

/// A regular expression over valid UTF-8, which never matches an empty text. Any thread may use it.
class Regex {
 public:
  /// Throws InputError if PCRE2 cannot read the pattern, or if it could match an empty text.
  explicit Regex(const std::string& pattern, bool literal = false);

  /// Calls `take` with each match in turn. Throws InputError if matching takes too many steps.
  void for_each_match(std::string_view text, const std::function<void(size_t begin, size_t end)>& take) const;

 private:
  std::shared_ptr<void> code_;
};

}  // namespace ty::hub
