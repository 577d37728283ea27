#include "engine/models/recommender/scoring.h"

#include "engine/core/memory_claim.h"

namespace ty::recommender {
namespace {

constexpr int64_t kScoredDepth = 20;

TopK search_for(const Questions& questions, TopKSearch search, const Device& device, const Progress& progress) {
  for (uint32_t at = 0; at < questions.size(); ++at) {
    make_room(search.known, questions[at].known.size());
    for (const uint32_t item : questions[at].known) search.known.emplace_back(at, item);
  }
  return find_top_k(std::move(search), device, progress);
}

double ndcg_at(int64_t depth, const Question& question, std::span<const uint32_t> list) {
  double reached = 0, ideal = 0;
  for (int64_t place = 0; place < depth; ++place) {
    const double discount = 1 / std::log2(static_cast<double>(place + 2));
    if (std::ranges::binary_search(question.wanted, list[place])) reached += discount;
    if (place < std::ssize(question.wanted)) ideal += discount;
  }
  return reached / ideal;
}

double recall_of(const Question& question, std::span<const uint32_t> list) {
  const auto is_wanted = [&](uint32_t item) { return std::ranges::binary_search(question.wanted, item); };
  return static_cast<double>(std::ranges::count_if(list, is_wanted)) / static_cast<double>(question.wanted.size());
}

}  // namespace

MetricInfo ndcg_at_20_metric() { return {.key = "ndcg_at_20", .label = TY_TEXT("NDCG at 20"), .priority = 43}; }
MetricInfo ndcg_at_10_metric() { return {.key = "ndcg_at_10", .label = TY_TEXT("NDCG at 10"), .priority = 42}; }
MetricInfo recall_at_20_metric() { return {.key = "recall_at_20", .label = TY_TEXT("Recall at 20")}; }

TopK rank_items(const Questions& questions, const Shape& shape, std::span<const float> vectors, int64_t depth,
                const Device& device, const Progress& progress) {
  std::vector<float> users;
  make_room(users, questions.size() * shape.dim);
  for (const Question& question : questions)
    std::ranges::copy(vectors.subspan(question.user * shape.dim, shape.dim), std::back_inserter(users));
  return search_for(
      questions, {.queries = users, .items = vectors.last(shape.items * shape.dim), .dim = shape.dim, .count = depth},
      device, progress);
}

double mean_ndcg(const Questions& questions, const TopK& lists, int64_t depth) {
  double sum = 0;
  for (int64_t at = 0; at < std::ssize(questions); ++at) sum += ndcg_at(depth, questions[at], lists.of(at));
  return sum / static_cast<double>(questions.size());
}

Evaluation score_questions(const Questions& questions, ScoredSplit split, const Shape& shape,
                           std::span<const float> vectors, std::span<const float> popularity, const Device& device,
                           const Progress& progress) {
  const TopK own = rank_items(questions, shape, vectors, kScoredDepth, device, progress);
  const std::vector<float> ones(questions.size(), 1);
  const TopK popular =
      search_for(questions, {.queries = ones, .items = popularity, .dim = 1, .count = kScoredDepth}, device, progress);
  PairedMeans ndcg_20, ndcg_10, recall;
  int64_t rows = 0;
  for (int64_t at = 0; at < std::ssize(questions); ++at) {
    const Question& asked = questions[at];
    ndcg_20.add(at, ndcg_at(20, asked, own.of(at)), ndcg_at(20, asked, popular.of(at)));
    ndcg_10.add(at, ndcg_at(10, asked, own.of(at)), ndcg_at(10, asked, popular.of(at)));
    recall.add(at, recall_of(asked, own.of(at)), recall_of(asked, popular.of(at)));
    rows += std::ssize(asked.wanted);
  }
  Evaluation result;
  Score score = make_score(split, rows, ndcg_at_20_metric(), Baseline::popularity, ndcg_20.as_share());
  for (const auto& [metric, estimate] : {std::pair(ndcg_at_20_metric(), ndcg_20.as_share()),
                                         {ndcg_at_10_metric(), ndcg_10.as_share()},
                                         {recall_at_20_metric(), recall.as_share()}}) {
    result.metrics[metric.key] = estimate.value;
    score.baseline_metrics[metric.key] = estimate.baseline;
  }
  result.score = std::move(score);
  return result;
}

}  // namespace ty::recommender
