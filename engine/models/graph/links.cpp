#include "engine/models/graph/links.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "engine/export/row_writer.h"
#include "engine/family/trained_samples.h"
#include "engine/models/graph/evaluation/auc.h"
#include "engine/models/graph/holdout.h"

namespace ty::graph {
namespace {

std::vector<float> cosines(const Embedding& embedding, std::span<const uint32_t> pairs) {
  std::vector<float> scores(pairs.size() / 2);
  for (size_t at = 0; at < scores.size(); ++at) scores[at] = cosine(embedding, pairs[2 * at], pairs[2 * at + 1]);
  return scores;
}

/// A file's pairs, with the rows of those whose nodes are both known.
struct MatchedPairs {
  MatchedPairs(const Names& names, const DataFile& file, const Settings& training_options) {
    NodePairs read = read_node_pairs(file, NodeIndex(names), training_options);
    pairs = std::move(read.rows);
    notices = std::move(read.notices);
    std::optional<NodePair> first_unknown;
    for (const NodePair& pair : pairs) {
      const auto source = pair.source_node;
      const auto target = pair.target_node;
      is_known.push_back(source && target);
      if (source && target) {
        rows.insert(rows.end(), {*source, *target});
        Pairs& side = pair.linked == false ? non_edges : edges;
        side.insert(side.end(), {*source, *target});
      } else if (!first_unknown) {
        first_unknown = {source ? pair.target : pair.source, "", pair.line};
      }
    }
    if (rows.empty()) {
      throw InputError(
          {file.path, first_unknown ? first_unknown->line : 0},
          TY_TEXT("No pair in this file has both its nodes in the trained graph. Give two node names a line."));
    }
    if (!first_unknown) return;
    notices.emplace_back(
        TY_TEXT(
            "{0} of {1} pairs have no score, as they name a node that is not in the graph. The first is \"{2}\" on line {3}."),
        pairs.size() - rows.size() / 2, pairs.size(), first_unknown->source, first_unknown->line);
  }

  std::vector<NodePair> pairs;
  std::vector<bool> is_known;
  Pairs rows;
  Pairs edges;
  Pairs non_edges;
  std::vector<Text> notices;
};

std::unordered_set<uint64_t> keys_of(std::span<const uint32_t> pairs) {
  std::unordered_set<uint64_t> keys;
  for (size_t at = 0; at < pairs.size(); at += 2) keys.insert(pair_key(pairs[at], pairs[at + 1]));
  return keys;
}

Pairs untrained_edges(const Pairs& edges, const OwnEdges& own) {
  const std::unordered_set<uint64_t> held_out = keys_of(own.held_out);
  Pairs untrained;
  for (size_t at = 0; at < edges.size(); at += 2) {
    if (!has_edge(own.graph->both_ways, edges[at], edges[at + 1]) ||
        held_out.contains(pair_key(edges[at], edges[at + 1])))
      untrained.insert(untrained.end(), {edges[at], edges[at + 1]});
  }
  return untrained;
}

}  // namespace

MetricInfo link_auc_metric() { return {.key = "link_auc", .label = TY_TEXT("Link AUC"), .priority = 70}; }

double link_auc(const Embedding& embedding, std::span<const uint32_t> edges, std::span<const uint32_t> non_edges) {
  return area_under_roc(cosines(embedding, edges), cosines(embedding, non_edges));
}

Evaluation score_links(const Embedding& embedding, std::span<const uint32_t> edges, std::span<const uint32_t> non_edges,
                       ScoredSplit split) {
  const int64_t count = std::ssize(edges) / 2;
  Estimate auc = estimate_auc(link_auc(embedding, edges, non_edges), static_cast<double>(count),
                              static_cast<double>(non_edges.size()) / 2);
  auc.units = count;
  return {.metrics = {{link_auc_metric().key, auc.value}},
          .score = make_score(split, count, link_auc_metric(), Baseline::chance, auc)};
}

Evaluation evaluate_links(const Embedding& embedding, const DataFile& file, const OwnEdges& own, ScoredSplit split) {
  MatchedPairs matched(embedding.names, file, own.options);
  if (matched.edges.empty()) {
    throw InputError({file.path}, TY_TEXT("Every pair is marked as no edge. Add some that are marked 1."));
  }
  const bool leaves_out = own.graph != nullptr && split != ScoredSplit::training;
  const Pairs edges = leaves_out ? untrained_edges(matched.edges, own) : matched.edges;
  note_left_out((matched.edges.size() - edges.size()) / 2, matched.edges.size() / 2, matched.notices);
  if (edges.empty()) return {.notices = matched.notices};
  if (!matched.non_edges.empty()) {
    matched.notices.emplace_back(TY_TEXT("The {0} pairs marked 1 were ranked against the {1} marked as no edge."),
                                 edges.size() / 2, matched.non_edges.size() / 2);
    return with_notices(matched.notices, score_links(embedding, edges, matched.non_edges, split));
  }
  const std::unordered_set<uint64_t> listed = keys_of(matched.rows);
  const Pairs non_edges = draw_non_edges(edges, own.seed, [&](uint32_t source, uint32_t target) {
    return listed.contains(pair_key(source, target)) ||
           (own.graph != nullptr && has_edge(own.graph->both_ways, source, target));
  });
  if (non_edges.empty()) {
    if (edges.size() < matched.edges.size()) return {.notices = matched.notices};
    throw InputError({file.path}, TY_TEXT("These edges leave no unlinked pair to rank them against. Give more edges."));
  }
  return with_notices(matched.notices, score_links(embedding, edges, non_edges, split));
}

Pairs known_edges(const Names& names, const DataFile& file, const Settings& training_options) {
  return MatchedPairs(names, file, training_options).edges;
}

ExportResult predict_links(const Embedding& embedding, const std::function<const LinkPredictor*()>& predictor,
                           const DataFile& file, const Settings& training_options, const fs::path& to,
                           const ExportOptions& options, const Progress& progress) {
  const MatchedPairs matched(embedding.names, file, training_options);
  const std::vector<float> angles = cosines(embedding, matched.rows);
  const LinkPredictor* learned = predictor();
  const std::vector<float> scores = learned != nullptr ? learned->score(matched.rows, progress) : angles;
  RowWriter csv(to, options);
  csv.header({"source", "target", "prediction", "cosine"});
  size_t scored = 0;
  for (size_t at = 0; at < matched.pairs.size(); ++at) {
    if (at % 65536 == 0) {
      progress.report(TY_TEXT("Scoring pairs"), static_cast<double>(at) / static_cast<double>(matched.pairs.size()));
    }
    csv.text(matched.pairs[at].source);
    csv.text(matched.pairs[at].target);
    matched.is_known[at] ? csv.number(scores[scored]) : csv.text("");
    matched.is_known[at] ? csv.number(angles[scored++]) : csv.text("");
    csv.end_row();
  }
  return csv.finish() += {{}, matched.notices};
}

}  // namespace ty::graph
