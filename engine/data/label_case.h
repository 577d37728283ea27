#pragma once

#include <string>
#include <vector>

#include "engine/core/text.h"

namespace ty::data {

/// Returns, for each of the distinct labels, the index of the first that differs from it only in letter case, which may
/// be its own. Single letters stay apart, since A and a may be two classes. A merge adds a notice.
std::vector<uint32_t> merge_by_case(const std::vector<std::string>& labels, std::vector<Text>& notices);

}  // namespace ty::data
