#include <algorithm>
#include <map>
#include <unordered_set>

#include "engine/export/writers.h"

namespace ty::writers {
namespace {

bool ends_a_word(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }

/// Returns, by row, a replacement for each name that the format cannot hold. No two names become equal.
std::map<int64_t, std::string> single_words(const Names& names) {
  std::map<int64_t, std::string> renamed;
  if (std::ranges::none_of(names.text, ends_a_word)) return renamed;
  std::unordered_set<std::string_view> taken;
  for (int64_t row = 0; row < names.size(); ++row) taken.insert(names[row]);
  for (int64_t row = 0; row < names.size(); ++row) {
    if (std::ranges::none_of(names[row], ends_a_word)) continue;
    std::string stem(names[row]);
    std::ranges::replace_if(stem, ends_a_word, '_');
    std::string& word = renamed[row] = stem;
    for (int64_t suffix = 2; taken.contains(word); ++suffix) word = stem + '_' + std::to_string(suffix);
    taken.insert(word);
  }
  return renamed;
}

Text renaming_notice(const Names& names, const std::map<int64_t, std::string>& renamed) {
  constexpr size_t kExamples = 5;
  std::vector<std::string> examples;
  // The notice lists the names that needed a number first, since nobody could guess those.
  for (const bool numbered : {true, false}) {
    for (const auto& [row, word] : renamed) {
      if (examples.size() == kExamples || (word.size() != names[row].size()) != numbered) continue;
      examples.push_back('"' + std::string(names[row]) + "\" → " + word);
    }
  }
  return {
      TY_TEXT(
          "The word2vec formats cannot hold a space, so names were renamed ({0} in all), such as {1}. Export to .csv or .npz to keep them."),
      renamed.size(), joined(examples)};
}

ExportResult write_word2vec(const Job& job, void (*append_vector)(std::string&, std::span<const float>)) {
  const Names& names = job.embedding.names;
  const std::map<int64_t, std::string> renamed = single_words(names);
  AtomicFile& file = job.files.add(job.file);
  file.append(std::to_string(job.rows()) + ' ' + std::to_string(job.embedding.dim) + '\n');
  write_rows(job, file, [&](int64_t row, std::span<const float> vector, std::string& text) {
    const auto other = renamed.find(row);
    text += other == renamed.end() ? names[row] : other->second;
    append_vector(text, vector);
    text += '\n';
  });
  ExportResult result{.files = {job.file}};
  if (!renamed.empty()) result.notices.push_back(renaming_notice(names, renamed));
  return result;
}

}  // namespace

ExportResult word2vec_text(const Job& job) {
  return write_word2vec(job, [](std::string& text, std::span<const float> values) {
    for (const float value : values) {
      text += ' ';
      append_number(text, value);
    }
  });
}

ExportResult word2vec_binary(const Job& job) {
  return write_word2vec(job, [](std::string& text, std::span<const float> values) {
    text += ' ';
    text.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
  });
}

}  // namespace ty::writers
