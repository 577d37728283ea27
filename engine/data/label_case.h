#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "engine/core/text.h"

namespace ty::data {

/// Makes one class of labels that differ only in letter case. Single letters stay apart, since A and a may be two.
class LabelSpellings {
 public:
  /// Returns the first spelling of the label that it has seen. The result lives as long as this and `label` do.
  std::string_view first_like(std::string_view label);

  /// It is set once two spellings were merged.
  std::optional<Text> notice;

 private:
  std::unordered_map<std::string, std::string> firsts_;
};

/// Returns, for each of the distinct labels, the index of the first like it, which may be its own.
std::vector<uint32_t> merge_by_case(const std::vector<std::string>& labels, std::vector<Text>& notices);

}  // namespace ty::data
