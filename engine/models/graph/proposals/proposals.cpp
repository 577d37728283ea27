#include "engine/models/graph/proposals/proposals.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>

#include "engine/evaluation/top_k.h"
#include "engine/family/point_lists.h"
#include "engine/family/verdict.h"

namespace ty::graph {
namespace {

constexpr int64_t kAllEdges = INT64_MAX;

/// Returns how many candidates each source needs for a list of that length.
int64_t breadth_for(int64_t count, size_t sources) { return 20 + 4 * count / std::max<int64_t>(sources, 1); }

/// Finds the sources' nearest vectors among the nodes that they have no edge to, unless that would take too long.
TopK nearest_open(const LinkGraph& graph, const Embedding& vectors, std::span<const uint32_t> sources, int64_t count,
                  const Device& device, const Progress& progress) {
  const double work = static_cast<double>(sources.size()) * static_cast<double>(vectors.values.size());
  // It is the same on every device, so that they all give the same list.
  constexpr double kMostWork = 2e11;
  if (work > kMostWork) return {};
  std::vector<float> items(vectors.values.begin(), vectors.values.end()), queries;
  normalize_rows(items, vectors.dim);
  TopKSearch search{.items = items, .dim = vectors.dim, .count = std::min(count, graph.nodes())};
  for (uint32_t at = 0; at < sources.size(); ++at) {
    const float* own = &items[sources[at] * vectors.dim];
    queries.insert(queries.end(), own, own + vectors.dim);
    for (const uint32_t target : graph.successors(sources[at])) search.known.emplace_back(at, target);
  }
  search.queries = queries;
  return find_top_k(std::move(search), device, progress);
}

Text precision_text(const Precision& found) {
  const auto percent = [](double share) { return std::round(100 * share); };
  Text measured{
      found.is_baseline_popularity
          ? TY_TEXT(
                "With a tenth of the edges hidden, {0}% of the {1} likeliest pairs were among them. Going by popularity, {2}% were.")
          : TY_TEXT(
                "With a tenth of the edges hidden, {0}% of the {1} likeliest pairs were among them. Going by Adamic-Adar, {2}% were."),
      percent(found.own), found.count, percent(found.baseline)};
  if (!found.with_reverses) return measured;
  return {TY_TEXT("{0} With the reverses of edges put first, {1}% were."), measured, percent(*found.with_reverses)};
}

}  // namespace

LinkPredictor::LinkPredictor(Graph graph, bool directed, const Embedding& vectors, const Embedding& scored,
                             std::span<const uint32_t> held_out, uint64_t seed, const Progress& progress)
    : graph_(std::move(graph)),
      vectors_(vectors),
      seed_(seed),
      score_(graph_, directed, seed, progress),
      whole_(graph_, directed) {
  score_.weigh_cosine(graph_, scored, held_out, progress);
}

std::vector<Text> LinkPredictor::notices() const {
  if (score_.is_learned()) return {};
  return {{TY_TEXT("The graph has too few edges to learn from, so pairs are only ranked by their short paths.")}};
}

std::vector<float> LinkPredictor::score(std::span<const uint32_t> pairs, const Progress& progress) const {
  std::vector<std::pair<uint32_t, size_t>> by_source(pairs.size() / 2);
  for (size_t at = 0; at < by_source.size(); ++at) by_source[at] = {pairs[2 * at], at};
  std::ranges::sort(by_source);
  std::vector<uint32_t> sources;
  for (const auto& [source, at] : by_source) {
    if (sources.empty() || sources.back() != source) sources.push_back(source);
  }
  std::vector<float> scores(by_source.size());
  visit_sources(whole_, sources, progress, [&](Neighborhood& around, size_t place) {
    for (const auto& [source, at] :
         std::ranges::equal_range(by_source, sources[place], {}, &std::pair<uint32_t, size_t>::first)) {
      const uint32_t target = pairs[2 * at + 1];
      scores[at] = score_.probability(score_.by_structure(around, target), cosine(vectors_, source, target));
    }
  });
  return scores;
}

std::vector<LinkPredictor::Proposal> LinkPredictor::best_pairs(const LinkGraph& graph,
                                                               std::span<const uint32_t> sources, int64_t count,
                                                               const Propose& propose, const Progress& progress) {
  std::vector<Proposal> best;
  float least = -INFINITY;
  // A pair may have been found from both its ends.
  const auto trim = [&] {
    std::ranges::sort(best, {}, [](const Proposal& one) { return std::pair(one.link, -one.score); });
    best.erase(std::ranges::unique(best, {}, &Proposal::link).begin(), best.end());
    std::ranges::sort(best, {}, [](const Proposal& one) { return std::pair(-one.score, one.link); });
    if (std::ssize(best) < count) return;
    best.resize(count);
    least = best.back().score;
  };
  std::mutex mutex;
  visit_sources(graph, sources, progress, [&](Neighborhood& around, size_t place) {
    std::vector<Proposal> found;
    propose(around, place, found);
    const std::scoped_lock lock(mutex);
    for (const auto& [score, link] : found) {
      if (score >= least) best.push_back({score, graph.canonical(link.source, link.target)});
    }
    if (std::ssize(best) > 4 * count + 4096) trim();
  });
  trim();
  return best;
}

std::vector<LinkPredictor::Proposal> LinkPredictor::propose(std::span<const uint32_t> sources, int64_t count,
                                                            const Device& device, const Progress& progress) const {
  const int64_t breadth = breadth_for(count, sources.size());
  const TopK nearest =
      score_.uses_cosine() ? nearest_open(whole_, vectors_, sources, breadth / 2, device, progress) : TopK();
  const auto of_source = [&](Neighborhood& around, size_t place, std::vector<Proposal>& found) {
    const uint32_t source = sources[place];
    std::vector<uint32_t> targets = around.candidates(breadth);
    for (const uint32_t target : nearest.of(static_cast<int64_t>(place))) {
      if (target != kNoRow && whole_.is_open(source, target)) targets.push_back(target);
    }
    for (const uint32_t target : targets) {
      found.push_back({score_.probability(score_.by_structure(around, target), cosine(vectors_, source, target)),
                       {source, target}});
    }
  };
  return best_pairs(whole_, sources, count, of_source, progress);
}

Precision LinkPredictor::judge(const LinkGraph& graph, std::span<const uint32_t> sources,
                               std::span<const Proposal> proposals, std::span<const Link> truth,
                               const Progress& progress) {
  const int64_t count = std::ssize(proposals);
  if (count == 0) return {};
  std::vector<uint32_t> popular(graph.has_two_kinds() ? graph.nodes() : 0);
  std::iota(popular.begin(), popular.end(), 0);
  std::ranges::stable_sort(popular, std::greater(), [&](uint32_t node) { return graph.degree(node); });
  const auto by_baseline = [&](const Neighborhood& around, size_t place, std::vector<Proposal>& found) {
    const uint32_t source = sources[place];
    for (const uint32_t target : around.best_by_adamic_adar(count))
      found.push_back({around.paths_to(target).adamic_adar, {source, target}});
    for (size_t at = 0; at < popular.size() && std::ssize(found) < count && at < 20 * proposals.size(); ++at) {
      if (graph.is_open(source, popular[at]))
        found.push_back({static_cast<float>(graph.degree(source) * graph.degree(popular[at])), {source, popular[at]}});
    }
  };
  const auto reverses_first = [&](const Neighborhood& around, size_t place, std::vector<Proposal>& found) {
    by_baseline(around, place, found);
    for (Proposal& one : found) one.score = -1 / (1 + one.score);
    for (const uint32_t target : graph.neighbors(sources[place])) {
      if (graph.is_open(sources[place], target))
        found.push_back({around.paths_to(target).adamic_adar, {sources[place], target}});
    }
  };
  const auto share_of = [&](std::span<const Proposal> listed) {
    const auto is_true = [&](const Proposal& one) { return std::ranges::binary_search(truth, one.link); };
    return static_cast<double>(std::ranges::count_if(listed, is_true)) / static_cast<double>(count);
  };
  return {.count = count,
          .own = share_of(proposals),
          .baseline = share_of(best_pairs(graph, sources, count, by_baseline, progress)),
          .is_baseline_popularity = graph.has_two_kinds(),
          .with_reverses = graph.directed() && !graph.has_two_kinds()
                               ? std::optional(share_of(best_pairs(graph, sources, count, reverses_first, progress)))
                               : std::nullopt};
}

Precision LinkPredictor::precision_on(std::span<const uint32_t> edges, int64_t count, const Device& device,
                                      const Progress& progress) const {
  std::vector<Link> truth;
  for (size_t at = 0; at < edges.size(); at += 2) truth.push_back(whole_.canonical(edges[at], edges[at + 1]));
  std::ranges::sort(truth);
  const std::vector<uint32_t> sources = some_sources(whole_, kAllEdges, seed_);
  return judge(whole_, sources, propose(sources, count, device, progress), truth, progress);
}

Precision LinkPredictor::precision_within(int64_t count, const Progress& progress) const {
  constexpr int64_t kMostEdges = 500'000;
  const LinkGraph rest(graph_, whole_.directed(), in_tenth(0, whole_.directed(), seed_));
  const std::vector<uint32_t> sources = some_sources(rest, kMostEdges, seed_);
  count = std::min(count, std::ssize(rest.hidden()));
  if (count < kFewestScoredRows) return {};
  const auto of_source = [&](Neighborhood& around, size_t place, std::vector<Proposal>& found) {
    for (const uint32_t target : around.candidates(breadth_for(count, sources.size())))
      found.push_back({score_.by_structure(around, target), {sources[place], target}});
  };
  return judge(rest, sources, best_pairs(rest, sources, count, of_source, progress), rest.hidden(), progress);
}

std::vector<Text> LinkPredictor::write_list(const ListQuery& query, RowSink& rows, const Progress& progress) const {
  constexpr int64_t kUsualCount = 1000, kUsualForNode = 10, kMostChecked = 500;
  const bool of_all = query.names.empty();
  const int64_t count = query.count > 0 ? query.count : of_all ? kUsualCount : kUsualForNode;
  const std::vector<uint32_t> sources =
      of_all ? some_sources(whole_, kAllEdges, seed_) : asked_rows(graph_.names, query);
  const std::vector<Proposal> proposals = propose(sources, count, query.device, progress);
  // Each column holds one kind of node, so the kinds are left out.
  const auto name_of = [&](uint32_t node) {
    const std::string_view name = graph_.names[node];
    return whole_.has_two_kinds() ? name.substr(name.find(':') + 1) : name;
  };
  rows.header({"source", "target", "score"});
  for (auto [score, link] : proposals) {
    if (!of_all && !whole_.has_two_kinds() && link.target == sources[0]) std::swap(link.source, link.target);
    rows.text(name_of(link.source));
    rows.text(name_of(link.target));
    rows.number(score);
    rows.end_row();
  }
  std::vector<Text> found = notices();
  if (std::ssize(proposals) < count)
    found.emplace_back(TY_TEXT("Only {0} pairs are near enough to each other to be proposed."), proposals.size());
  if (const Precision checked = of_all ? precision_within(std::min(count, kMostChecked), progress) : Precision();
      checked.count > 0)
    found.push_back(precision_text(checked));
  return found;
}

}  // namespace ty::graph
