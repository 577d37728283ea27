#pragma once

#include <utility>
#include <vector>

#include "engine/core/random.h"

namespace ty {

/// Unlike std::shuffle, it gives the same order with every standard library.
template <class T>
void shuffle(std::vector<T>& values, RandomStream random) {
  for (auto left = static_cast<uint32_t>(values.size()); left > 1; --left) {
    const RandomWords words = random.next();
    std::swap(values[left - 1], values[index_below(words.a, words.b, left)]);
  }
}

}  // namespace ty
