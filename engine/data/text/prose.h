#pragma once

// Tells free text from names and codes.

#include "engine/data/text/sample.h"

namespace ty::data {

/// Counts the runs between blanks. In Chinese, Japanese and Thai, which have none, two characters count as a word.
double count_words(std::string_view text);

/// Returns the mean number of words in a column of the rows.
double mean_words(SampleRows rows, size_t column);

/// Whether most of the column's cells have several words, and end as a sentence does.
bool holds_sentences(SampleRows rows, size_t column);

}  // namespace ty::data
