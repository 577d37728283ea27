#pragma once

#include <string>
#include <string_view>

namespace ty::data {

/// Equal for texts that differ only in letter case, in how their accents are stored, in the width of their letters, or
/// by invisible characters: Unicode's NFKC_Casefold. Bytes that are not UTF-8 stay as they are.
std::string folded(std::string_view text);

}  // namespace ty::data
