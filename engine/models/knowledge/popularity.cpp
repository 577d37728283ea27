#include "engine/models/knowledge/popularity.h"

#include <algorithm>

#include "engine/models/knowledge/draws.h"

namespace ty::knowledge {

std::vector<double> popularity_ranks(const Shape& shape, std::span<const Triple> train, std::span<const Question> asked,
                                     std::span<const Question> known) {
  std::vector<std::vector<size_t>> asked_of(2 * shape.relations);
  for (size_t at = 0; at < asked.size(); ++at) asked_of[asked[at].relation].push_back(at);
  std::vector<std::vector<uint32_t>> answers_of(asked_of.size());
  for (const Triple& one : train) {
    answers_of[one.relation].push_back(one.tail);
    answers_of[one.relation + shape.relations].push_back(one.head);
  }
  const QuestionList facts{known.data(), std::ssize(known)};
  std::vector<double> ranks(asked.size());
  std::vector<int64_t> counts(shape.entities);
  for (size_t relation = 0; relation < asked_of.size(); ++relation) {
    if (asked_of[relation].empty()) continue;
    std::vector<uint32_t> answers;
    for (const uint32_t answer : answers_of[relation]) {
      if (counts[answer]++ == 0) answers.push_back(answer);
    }
    const auto count_of = [&](uint32_t answer) { return counts[answer]; };
    std::ranges::sort(answers, std::greater(), count_of);
    for (const size_t at : asked_of[relation]) {
      const int64_t own = counts[asked[at].answer];
      const auto equal = std::ranges::equal_range(answers, own, std::greater(), count_of);
      int64_t above = equal.begin() - answers.begin();
      int64_t level = own > 0 ? std::ssize(equal) : shape.entities - std::ssize(answers);
      // The answer itself is among the facts.
      const QuestionList rivals = facts.matching(asked[at].given, asked[at].relation);
      for (const Question& fact : std::span(rivals.all, rivals.count)) {
        above -= counts[fact.answer] > own ? 1 : 0;
        level -= counts[fact.answer] == own ? 1 : 0;
      }
      ranks[at] = 1 + static_cast<double>(above) + static_cast<double>(level) / 2;
    }
    for (const uint32_t answer : answers) counts[answer] = 0;
  }
  return ranks;
}

}  // namespace ty::knowledge
