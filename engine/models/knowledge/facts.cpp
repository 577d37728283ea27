#include "engine/models/knowledge/facts.h"

#include <mutex>

#include "engine/core/parallel_sort.h"

namespace ty::knowledge {
namespace {

constexpr int64_t kTriplesAtOnce = int64_t{1} << 16;

/// Returns, sorted and distinct, what `select` adds to a list for the triples.
template <class Found, class Select>
std::vector<Found> select_from(std::initializer_list<std::span<const Triple>> splits, const Select& select) {
  std::vector<Found> all;
  std::mutex mutex;
  for (const std::span<const Triple> split : splits) {
    parallel_for(std::ssize(split), kTriplesAtOnce, [&](int64_t begin, int64_t end) {
      std::vector<Found> found;
      for (const Triple& one : split.subspan(begin, end - begin)) select(one, found);
      const std::scoped_lock lock(mutex);
      all.insert(all.end(), found.begin(), found.end());
    });
  }
  parallel_sort(std::span(all));
  all.erase(std::ranges::unique(all).begin(), all.end());
  return all;
}

}  // namespace

std::vector<Triple> untrained(std::span<const Triple> triples, const Triples& data) {
  std::vector<Triple> kept(triples.begin(), triples.end());
  std::vector<Triple> sorted = kept;
  parallel_sort(std::span(sorted));
  std::vector<bool> is_head(data.entities.size());
  for (const Triple& one : triples) is_head[one.head] = true;
  const auto trained = select_from<Triple>({data.train}, [&](const Triple& one, std::vector<Triple>& found) {
    if (is_head[one.head] && std::ranges::binary_search(sorted, one)) found.push_back(one);
  });
  std::erase_if(kept, [&](const Triple& one) { return std::ranges::binary_search(trained, one); });
  return kept;
}

std::vector<Question> true_answers(std::span<const Question> asked, const Triples& data, std::span<const Triple> more) {
  std::vector<bool> is_given(data.entities.size());
  for (const Question& one : asked) is_given[one.given] = true;
  const auto subject = [](const Question& one) { return std::pair(one.given, one.relation); };
  const auto relations = static_cast<uint32_t>(data.relations.size());
  return select_from<Question>(
      {data.train, data.validation, data.test, more}, [&](const Triple& one, std::vector<Question>& found) {
        for (const Question fact :
             {Question{one.head, one.relation, one.tail}, Question{one.tail, one.relation + relations, one.head}}) {
          if (is_given[fact.given] && std::ranges::binary_search(asked, subject(fact), {}, subject))
            found.push_back(fact);
        }
      });
}

}  // namespace ty::knowledge
