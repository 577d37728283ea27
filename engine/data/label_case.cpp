#include "engine/data/label_case.h"

#include <algorithm>
#include <unordered_map>

#include "engine/core/memory_claim.h"
#include "engine/data/text/folding.h"
#include "engine/data/text/source.h"

namespace ty::data {

std::string_view LabelSpellings::first_like(std::string_view label) {
  const std::string_view word = label.substr(0, label.size() - (label.ends_with('.') ? 1 : 0));
  if (std::ranges::count_if(word, [](char byte) { return (byte & 0xC0) != 0x80; }) < 2) return label;
  const auto [entry, is_new] = firsts_.try_emplace(folded(word), label);
  if (is_new) require_memory(2.0 * static_cast<double>(label.size() + 2 * sizeof(std::string)));
  if (entry->second != label && !notice) {
    notice.emplace(
        TY_TEXT(
            "Labels that differ only in letter case or a final full stop, such as \"{0}\" and \"{1}\", are one class. To keep them apart, set the option keep_label_case."),
        excerpt(entry->second), excerpt(label));
  }
  return entry->second;
}

std::vector<uint32_t> merge_by_case(const std::vector<std::string>& labels, std::vector<Text>& notices) {
  LabelSpellings spellings;
  std::unordered_map<std::string_view, uint32_t> index_of;
  std::vector<uint32_t> merged;
  merged.reserve(labels.size());
  for (const std::string& label : labels)
    merged.push_back(index_of.try_emplace(spellings.first_like(label), merged.size()).first->second);
  if (spellings.notice) notices.push_back(*spellings.notice);
  return merged;
}

}  // namespace ty::data
