#include "engine/data/label_case.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "engine/data/text/folding.h"
#include "engine/data/text/source.h"

namespace ty::data {

std::vector<uint32_t> merge_by_case(const std::vector<std::string>& labels, std::vector<Text>& notices) {
  std::unordered_map<std::string, uint32_t> first_spelled;
  std::vector<uint32_t> merged;
  bool noted = false;
  for (const std::string& label : labels) {
    const auto own = static_cast<uint32_t>(merged.size());
    const auto letters = std::ranges::count_if(label, [](char byte) { return (byte & 0xC0) != 0x80; });
    merged.push_back(letters > 1 ? first_spelled.try_emplace(folded(label), own).first->second : own);
    if (merged.back() == own || std::exchange(noted, true)) continue;
    notices.emplace_back(
        TY_TEXT(
            "Labels that differ only in letter case, such as \"{0}\" and \"{1}\", are one class. To keep them apart, set the option keep_label_case."),
        excerpt(labels[merged.back()]), excerpt(label));
  }
  return merged;
}

}  // namespace ty::data
