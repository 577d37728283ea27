#pragma once

// What a step trains on. It follows from the seed and the step alone.

#include "engine/device/rows.h"
#include "engine/models/knowledge/backend.h"

namespace ty::knowledge {

/// What a random stream is for. Stored runs depend on these numbers.
enum Purpose : uint32_t { kInitialValues = 1, kOrder = 2, kNegatives = 3, kHoldout = 4 };

/// A permutation of [0, count): a Feistel network on the next power of four, repeated until it lands inside.
TY_HOST_DEVICE uint32_t shuffled(uint32_t index, uint32_t count, RandomWords keys) {
  int half = 1;
  while (uint64_t{1} << 2 * half < count) ++half;
  const uint32_t mask = (1U << half) - 1;
  const uint32_t key[4] = {keys.a, keys.b, keys.c, keys.d};
  do {
    for (const uint32_t round_key : key) {
      uint32_t mixed = ((index & mask) + round_key) * 0x9E3779B1U;
      mixed = (mixed ^ mixed >> 15) * 0x85EBCA77U;
      index = (index & mask) << half | ((index >> half) ^ mixed >> (32 - half));
    }
  } while (index >= count);
  return index;
}

/// A view of questions that are sorted as questions_of() sorts them.
struct QuestionList {
  const Question* all = nullptr;
  int64_t count = 0;

  /// Returns the questions with this entity and this relation.
  TY_HOST_DEVICE QuestionList matching(uint32_t given, uint32_t relation) const {
    const int64_t first = lower_bound(given, relation);
    return {all + first, lower_bound(given, relation + 1) - first};
  }
  /// Searches a list that matching() returned.
  TY_HOST_DEVICE bool has_answer(uint32_t entity) const {
    const Question* at = all;
    for (int64_t left = count; left > 1; left -= left / 2) at += at[left / 2].answer <= entity ? left / 2 : 0;
    return count > 0 && at->answer == entity;
  }
  /// The subsampling weight of RotatE's paper: one over the square root of how many questions share the relation and
  /// either end with this one, after smoothing.
  TY_HOST_DEVICE float subsampling_weight(const Question& asked, int64_t relations) const {
    const auto other = static_cast<uint32_t>((asked.relation + relations) % (2 * relations));
    return 1 / sqrtf(static_cast<float>(matching(asked.given, asked.relation).count +
                                        matching(asked.answer, other).count + 6));
  }

 private:
  TY_HOST_DEVICE int64_t lower_bound(uint32_t given, uint32_t relation) const {
    int64_t low = 0;
    for (int64_t high = count; low < high;) {
      const int64_t middle = (low + high) / 2;
      const bool before = all[middle].given < given || (all[middle].given == given && all[middle].relation < relation);
      low = before ? middle + 1 : low;
      high = before ? high : middle;
    }
    return low;
  }
};

struct Example {
  Question asked;
  float weight;
  QuestionList true_answers;  ///< The true answers, which must not be taken as negatives.
};

/// Samples one step's batch and negatives. The op's rows are the step's questions, and then its candidates.
struct DrawStep {
  static constexpr int kLanes = 1;
  Recipe recipe;
  QuestionList questions;
  int64_t step;
  Example* examples;
  uint32_t* used_rows;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& /*team*/) const {
    const int64_t size = recipe.questions;
    if (row >= size) {
      const int64_t at = row - size;
      const auto entities = static_cast<uint32_t>(recipe.shape.entities);
      used_rows[3 * size + at] = static_cast<uint32_t>(at);
      if (recipe.negatives == 0) return;
      const RandomWords words =
          RandomStream(recipe.seed, kNegatives, step * recipe.chunks * recipe.negatives + at).next();
      used_rows[3 * size + at] = index_below(words.a, words.b, entities);
      return;
    }
    const int64_t number = step * size + row;
    const RandomWords keys = RandomStream(recipe.seed, kOrder, number / questions.count).next();
    const Question* own = questions.all + shuffled(static_cast<uint32_t>(number % questions.count),
                                                   static_cast<uint32_t>(questions.count), keys);
    const float weight = recipe.subsampling_scale == 0
                             ? 1
                             : recipe.subsampling_scale * questions.subsampling_weight(*own, recipe.shape.relations);
    // A softmax over all entities masks only the question's own answer, so the other true ones compete with it.
    QuestionList true_answers{own, 1};
    if (!recipe.softmax || recipe.negatives > 0) true_answers = questions.matching(own->given, own->relation);
    examples[row] = {*own, weight, true_answers};
    used_rows[row] = own->given;
    used_rows[size + row] = own->answer;
    used_rows[2 * size + row] = static_cast<uint32_t>(recipe.shape.row_of_relation(*own));
  }
};

/// Draws several steps, whose arrays lie one after another. A use's key sorts it by its step and then by its row.
struct DrawSteps {
  static constexpr int kLanes = 1;
  DrawStep first;
  uint32_t* keys;

  TY_HOST_DEVICE int64_t rows_of_step() const { return first.recipe.uses() - 2 * first.recipe.questions; }

  template <class Team>
  TY_ROW_CODE void operator()(int64_t number, const Team& team) const {
    const Recipe& recipe = first.recipe;
    const int64_t later = number / rows_of_step();
    const int64_t row = number % rows_of_step();
    const int64_t offset = later * recipe.uses();
    DrawStep{recipe, first.questions, first.step + later, first.examples + later * recipe.questions,
             first.used_rows + offset}(row, team);
    for (int64_t table = row < recipe.questions ? 0 : 2; table < 3; ++table) {
      const int64_t use = offset + table * recipe.questions + row;
      keys[use] = static_cast<uint32_t>(later * recipe.shape.rows() + first.used_rows[use]);
    }
  }
};

struct InitializeRows {
  static constexpr int kLanes = 32;
  Recipe recipe;
  float* parameters;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& team) const {
    const int64_t first = recipe.shape.offset_of(row);
    const int64_t width = recipe.shape.offset_of(row + 1) - first;
    const float range = row < recipe.shape.entities ? recipe.entity_range : recipe.relation_range;
    share(team, (width + 3) / 4, [&](int64_t quad) {
      const RandomWords words = RandomStream(recipe.seed, kInitialValues, row << 11 | quad).next();
      const uint32_t word[4] = {words.a, words.b, words.c, words.d};
      for (int at = 0; at < 4 && 4 * quad + at < width; ++at)
        parameters[first + 4 * quad + at] = (2 * unit_float(word[at]) - 1) * range;
    });
  }
};

}  // namespace ty::knowledge
