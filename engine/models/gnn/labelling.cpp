#include "engine/models/gnn/labelling.h"

#include <algorithm>
#include <cmath>

#include "engine/data/columns/categories.h"
#include "engine/data/graphs/node_table.h"
#include "engine/family/label_scores.h"
#include "engine/models/gnn/features.h"

namespace ty::gnn {
namespace {

using data::SplitName;

constexpr const char* kClassesPrefix = "class";
constexpr const char* kScaleTensor = "target_scale";

std::vector<std::string> classes_among(const TableColumn& column, const RowList& train, const RowList& validation) {
  const Categories categories(column);
  std::vector<bool> seen(categories.spellings.size());
  std::vector<std::string> classes;
  for (const RowList* rows : {&train, &validation}) {
    for (const uint32_t row : *rows) {
      const uint32_t code = categories.codes()[row];
      if (!seen[code]) classes.push_back(categories.spellings[code]);
      seen[code] = true;
    }
  }
  sort_spellings(classes);
  return classes;
}

/// Takes a share of each class out of `rows`, unless that would be fewer than `fewest`.
RowList cut_from(RowList& rows, std::span<const float> classes, double share, uint64_t seed, int64_t fewest) {
  TableSplit split = split_at_random(rows, {}, classes, {.holdout = share, .seed = seed});
  if (std::ssize(split.held_out) < fewest) return {};
  rows = std::move(split.train);
  return std::move(split.held_out);
}

}  // namespace

Target Target::from_state(const State& state) {
  const std::span<const float> scale = find_tensor(state, kScaleTensor).values<float>();
  require_fit(scale.size() == 2);
  return {strings_in(state, kClassesPrefix), scale[0], scale[1]};
}

void Target::add_to(State& state) const {
  add_strings(state, kClassesPrefix, classes);
  state.push_back(Tensor::of(kScaleTensor, {2}, std::vector{mean, deviation}));
}

std::vector<float> Target::labels_in(const TableColumn& column, std::vector<std::string>& all_classes) const {
  all_classes = classes;
  if (!is_coded(column.profile) && classes.empty()) return {column.numbers.begin(), column.numbers.end()};
  const Categories found(column);
  std::vector<float> of_code = classes.empty() ? numbers_of_spellings(column, false) : std::vector<float>();
  const Spellings known(classes);
  for (size_t code = of_code.size(); code < found.spellings.size(); ++code) {
    const int index = known.find(found.spellings[code]);
    of_code.push_back(static_cast<float>(index < 0 ? std::ssize(all_classes) : index));
    if (index < 0) all_classes.push_back(found.spellings[code]);
  }
  std::vector<float> labels;
  for (const uint32_t code : found.codes()) labels.push_back(code == kMissingCode ? NAN : of_code[code]);
  return labels;
}

Labelling::Labelling(const GnnSettings& settings, uint64_t seed, const NodeGraph& graph) : labels(graph.nodes(), NAN) {
  const NodeRows& own = graph.own_rows();
  const TableColumn& column = *find_column(own.table, settings.label());
  const std::vector<SplitName> splits = data::splits_of_rows(own.table);
  const auto marks = [&](SplitName split) { return std::ranges::find(splits, split) != splits.end(); };
  // The lists hold rows until the end, so that a split does not depend on the order of the edges.
  RowList unmarked;
  for (uint32_t row = 0; row < own.table.rows; ++row) {
    if (column.missing(row)) continue;
    const SplitName split = splits[row];
    (split == SplitName::none    ? unmarked
     : split == SplitName::train ? train
     : split == SplitName::test  ? test
                                 : validation)
        .push_back(row);
  }
  if (!marks(SplitName::train)) train = std::exchange(unmarked, {});
  if (!unmarked.empty())
    notices.emplace_back(TY_TEXT("Labels of nodes that are in no split are not used: {0}."), unmarked.size());
  if (train.empty()) {
    throw InputError(
        TY_TEXT("No node to train on has a label in the column \"{0}\". Fill some in, or check their split."),
        settings.label());
  }

  const bool has_classes = settings.objective() == GnnSettings::MULTICLASS;
  if (has_classes) target.classes = classes_among(column, train, validation);
  if (target.classes.size() == 1) {
    throw InputError(
        TY_TEXT("The column \"{0}\" has only one value, so there is nothing to learn. Choose another label."),
        settings.label());
  }
  const std::vector<float> of_rows = target.labels_in(column, all_classes);
  const std::span<const float> strata = has_classes ? of_rows : std::span<const float>();
  if (!marks(SplitName::test) && validation.empty()) {
    test = cut_from(train, strata, settings.holdout(), seed, kFewestScoredRows);
    test_split = ScoredSplit::holdout;
  }
  if (validation.empty()) {
    validation = cut_from(train, strata, settings.validation_share(), ~seed, kFewestValidated);
    validation_split = ScoredSplit::validation;
  }
  if (!has_classes) {
    const double mean = *mean_label(of_rows, train);
    double squares = 0;
    for (const uint32_t row : train) squares += std::pow(of_rows[row] - mean, 2);
    target.mean = static_cast<float>(mean);
    if (squares > 0) target.deviation = static_cast<float>(std::sqrt(squares / static_cast<double>(train.size())));
  }
  for (uint32_t row = 0; row < own.table.rows; ++row) labels[own.nodes[row]] = of_rows[row];
  for (RowList* rows : {&train, &validation, &test}) {
    for (uint32_t& row : *rows) row = own.nodes[row];
    std::ranges::sort(*rows);
  }
}

std::vector<float> Labelling::targets_of(std::span<const uint32_t> nodes) const {
  std::vector<float> targets(nodes.size());
  std::ranges::transform(nodes, targets.begin(),
                         [&](uint32_t node) { return (labels[node] - target.mean) / target.deviation; });
  return targets;
}

bool Labelling::neighbours_differ(const NodeGraph& graph) const {
  // Citation and co-purchase graphs lie between 0.6 and 0.8.
  constexpr double kLowAssortativity = 0.5;
  constexpr int64_t kMostNodesRead = 100'000;
  std::vector<float> seen(graph.nodes(), NAN);
  for (const RowList* nodes : {&train, &validation}) {
    for (const uint32_t node : *nodes) seen[node] = (labels[node] - target.mean) / target.deviation;
  }
  const Adjacency incoming = graph.incoming();
  double pairs = 0, alike = 0, sum = 0, squares = 0;
  std::vector<double> ends(target.classes.size());
  for (int64_t node = 0; node < graph.nodes(); node += 1 + std::ssize(train) / kMostNodesRead) {
    for (int64_t at = 0; !std::isnan(seen[node]) && at < graph.degree(node); ++at) {
      const uint32_t source = incoming.targets[incoming.offsets[node] + at];
      if (source == node || std::isnan(seen[source])) continue;
      ++pairs;
      alike += ends.empty() ? seen[node] * seen[source] : seen[node] == seen[source] ? 1 : 0;
      for (const double label : {seen[node], seen[source]}) {
        sum += label;
        squares += label * label;
        if (!ends.empty()) ++ends[static_cast<size_t>(label)];
      }
    }
  }
  if (pairs == 0) return false;
  // This is Newman's assortativity: 1 if the ends of every edge agree, and 0 if they do so by chance.
  double by_chance = ends.empty() ? std::pow(sum / (2 * pairs), 2) : 0;
  for (const double count : ends) by_chance += std::pow(count / (2 * pairs), 2);
  const double at_most = ends.empty() ? squares / (2 * pairs) : 1;
  const double standard_error = 1 / std::sqrt(pairs / 2);
  return at_most > by_chance &&
         (alike / pairs - by_chance) / (at_most - by_chance) + standard_error < kLowAssortativity;
}

}  // namespace ty::gnn
