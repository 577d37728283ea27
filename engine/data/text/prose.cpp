#include "engine/data/text/prose.h"

#include <algorithm>
#include <array>

namespace ty::data {

double count_words(std::string_view text) {
  double words = 0;
  bool in_word = false;
  for (size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    const bool is_thai = byte == 0xE0 && at + 1 < text.size() && (text[at + 1] & 0xFE) == 0xB8;
    if (is_thai || (byte >= 0xE3 && byte <= 0xE9)) {
      words += 0.5;
      at += 2;
      in_word = false;
    } else {
      words += byte > ' ' && !in_word ? 1 : 0;
      in_word = byte > ' ';
    }
  }
  return words;
}

double mean_words(SampleRows rows, size_t column) {
  double words = 0;
  for (const SampleRow& row : rows) words += count_words(row[column]);
  return words / static_cast<double>(std::max<size_t>(rows.size(), 1));
}

bool holds_sentences(SampleRows rows, size_t column) {
  constexpr double kFewestWords = 4;
  constexpr std::array<std::string_view, 6> kEnds = {".", "?", "!", "。", "？", "！"};
  const auto sentences = std::ranges::count_if(rows, [&](const SampleRow& row) {
    return count_words(row[column]) >= kFewestWords &&
           std::ranges::any_of(kEnds, [&](std::string_view end) { return row[column].ends_with(end); });
  });
  return 2 * sentences > std::ssize(rows);
}

}  // namespace ty::data
