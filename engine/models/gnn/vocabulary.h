#pragma once

#include <functional>

#include "engine/core/name_index.h"
#include "engine/core/tensor.h"
#include "engine/data/table.h"

namespace ty::gnn {

/// One input of a node that is not 0.
struct Feature {
  uint32_t input = 0;
  float value = 0;
};

/// Cuts a text into words without letter case. Chinese has no blanks, so its characters and their pairs are words.
void for_each_word(std::string_view text, const std::function<void(std::string_view)>& visit);

/// Words with their inverse document frequencies, the commonest first. A word's input is its rank. Past the last input
/// the ranks start again from the first, with a random sign, so that the words which share an input tend to cancel.
class Vocabulary {
 public:
  /// Takes the words that are in two rows or more.
  static State fit(std::span<const TableColumn* const> texts, int64_t rows);
  /// Takes each name as one word.
  static State of_names(const Names& names);

  /// The state has the tensors of one of the above.
  Vocabulary(const State& state, int64_t width);

  int64_t size() const { return std::ssize(weights_); }
  /// Appends the TF-IDF vector of a row's texts, of length 1.
  void add_texts(std::span<const TableColumn* const> texts, int64_t row, std::vector<Feature>& to) const;
  /// Appends nothing for a word that it lacks.
  void add_word(std::string_view word, std::vector<Feature>& to) const;

 private:
  Feature feature_of(uint32_t rank, float value) const;

  State state_;
  NameIndex ranks_;
  std::span<const float> weights_;
  uint32_t width_;
};

/// Scales the features to a length of 1, unless all are 0.
void normalise(std::span<Feature> features);

}  // namespace ty::gnn
