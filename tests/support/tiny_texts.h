#pragma once

// A BERT of one layer with random weights, and tables that it can learn. Its words are w0 to w47, and it spells any
// other text letter by letter.

#include <map>
#include <string>

#include "engine/core/files.h"

namespace ty::testing {

inline constexpr int kTinyTextWidth = 64;

/// Returns the files of its folder, by name.
std::map<std::string, std::string> tiny_text_model();
/// Returns the folder. `changed` replaces or adds files.
fs::path write_tiny_text_model(const fs::path& folder, const std::map<std::string, std::string>& changed = {});

/// Each of these returns a CSV with a header, whose rows follow from their numbers. Here, two of a text's six words
/// tell its topic. The column "label" is that topic, and "amount" is 100 plus ten times its number.
std::string texts_with_classes(int rows, int first = 0);
std::string texts_with_numbers(int rows, int first = 0);
/// The "score" of "sentence1" and "sentence2" is high if they have one topic.
std::string scored_text_pairs(int rows, int first = 0);
/// A "document" has a synonym for each word of its "query". Up to 560 rows differ.
std::string queries_with_documents(int rows, int first = 0);

}  // namespace ty::testing
