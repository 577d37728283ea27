#pragma once

// Lists other spellings of a category, for formats that can only look a text up.

#include <string>
#include <vector>

namespace ty {

/// Returns the text itself and in lower case, in capitals, with a first capital, and with one at each word. Each comes
/// with and without a final full stop, and a whole number also with ".0".
std::vector<std::string> respellings(const std::string& text);

/// Returns the text with up to two spaces before it and after it.
std::vector<std::string> with_spaces_around(const std::string& text);

}  // namespace ty
