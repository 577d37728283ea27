#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ty::data {

/// Applies Unicode's NFKC_Casefold. The result is equal for texts that differ only in letter case, in how their accents
/// are stored, in the width of their letters, or by invisible characters. Bytes that are not UTF-8 stay as they are.
std::string folded(std::string_view text);

/// Turns the letters of every alphabet into lower case. Unlike folded(), it keeps a word's usual spelling: "straße".
std::string uncapitalised(std::string_view word);

/// Returns the index of the name itself, else of the first that is equal once folded, else names.size().
size_t find_name(std::span<const std::string> names, std::string_view wanted);

}  // namespace ty::data
