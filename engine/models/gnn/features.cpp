#include "engine/models/gnn/features.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/data/graphs/node_table.h"
#include "engine/family/tables/encoding.h"
#include "engine/family/tables/table_input.h"

namespace ty::gnn {
namespace {

/// The tensors of an encoding are those whose names begin with these, or with "word".
constexpr const char* kTextsPrefix = "columns_text";
constexpr const char* kBagPrefix = "columns_bag";
constexpr const char* kBagWeightsTensor = "columns_bag_weights";
constexpr const char* kPlainTensor = "table";
constexpr int64_t kRowsInAPiece = 256;

/// Takes the columns of a bag of words out of `plain`. Standardised, each rare word would be a spike, and each absent
/// one would not be 0.
std::vector<size_t> take_bag(const Table& table, std::vector<size_t>& plain) {
  std::vector<size_t> bag;
  std::ranges::copy_if(plain, std::back_inserter(bag),
                       [&](size_t index) { return data::sparse_cells(table.columns[index]).has_value(); });
  if (std::ssize(bag) < kFewestBagColumns) return {};
  // The commonest words are in most rows. They are known by standing among the others.
  if (const size_t first = bag.front(), last = bag.back(); 10 * bag.size() >= 8 * (last - first)) {
    bag.clear();
    std::ranges::copy_if(plain, std::back_inserter(bag), [&](size_t index) {
      const TableColumn& column = table.columns[index];
      return index >= first && index <= last && column.profile.type == kNumberColumn && column.profile.missing == 0 &&
             std::ranges::min(column.numbers) == 0;
    });
  }
  std::erase_if(plain, [&](size_t index) { return std::ranges::binary_search(bag, index); });
  return bag;
}

std::vector<std::string> headings_of(const Table& table, std::span<const size_t> chosen) {
  std::vector<std::string> names;
  for (const size_t index : chosen) names.push_back(table.columns[index].profile.name);
  return names;
}

std::span<const float> counts_in(const TableColumn& column) {
  if (column.profile.type != kNumberColumn || std::ranges::any_of(column.numbers, [](float one) { return one < 0; })) {
    throw InputError(
        TY_TEXT("The column \"{0}\" held counts in training, and here it has other values. Fix its cells."),
        column.profile.name);
  }
  return column.numbers;
}

}  // namespace

Text without_features(int64_t nodes) {
  return {TY_TEXT("Nodes without features go by their neighbours alone: {0}."), nodes};
}

void add_strings(State& state, const std::string& prefix, const std::vector<std::string>& strings) {
  const auto names = std::make_shared<OwnedNames>();
  for (const std::string& one : strings) names->add(one);
  add_names(state, prefix, names->view(), names);
}

std::vector<std::string> strings_in(const State& state, const std::string& prefix) {
  const Names names = names_in(state, prefix);
  std::vector<std::string> strings(names.size());
  for (int64_t at = 0; at < names.size(); ++at) strings[at] = names[at];
  return strings;
}

State Features::fit(const GnnSettings& settings, const NodeGraph& graph, std::vector<Text>& notices) {
  const Table& table = graph.own_rows().table;
  std::vector<ColumnProfile> profiles(table.columns.size());
  std::ranges::transform(table.columns, profiles.begin(), &TableColumn::profile);
  FeatureColumns chosen = feature_columns(settings, profiles, table.rows);
  notices.insert(notices.end(), chosen.notices.begin(), chosen.notices.end());
  State state;
  if (!chosen.texts.empty()) {
    std::vector<const TableColumn*> texts(chosen.texts.size());
    std::ranges::transform(chosen.texts, texts.begin(), [&](size_t index) { return &table.columns[index]; });
    state = Vocabulary::fit(texts, table.rows);
  } else if (chosen.plain.empty()) {
    state = Vocabulary::of_names(graph.names());
    notices.emplace_back(TY_TEXT(
        "The table has no features, so each node learns a vector from the edges alone. With few labels, deepwalk may do better."));
  }
  const std::vector<size_t> bag = take_bag(table, chosen.plain);
  std::vector<float> weights;
  for (const size_t index : bag) {
    const auto rows = std::ranges::count_if(table.columns[index].numbers, [](float count) { return count > 0; });
    weights.push_back(static_cast<float>(std::log(static_cast<double>(1 + table.rows) / static_cast<double>(rows))));
  }
  add_strings(state, kTextsPrefix, headings_of(table, chosen.texts));
  add_strings(state, kBagPrefix, headings_of(table, bag));
  state.push_back(Tensor::flat(kBagWeightsTensor, std::move(weights)));
  if (!chosen.plain.empty()) state.push_back(fit_encoding(table, chosen.plain));
  return state;
}

Features::Features(const GnnSettings& settings, const State& encoding, const NodeGraph& graph)
    : graph_(graph), texts_(strings_in(encoding, kTextsPrefix)), bag_(strings_in(encoding, kBagPrefix)) {
  for (const Tensor& tensor : encoding) {
    if (tensor.name.starts_with("columns_") || tensor.name.starts_with("word") || tensor.name == kPlainTensor)
      encoding_.push_back(tensor);
    if (tensor.name != kPlainTensor) continue;
    const TableEncoding parsed = parse_encoding(tensor);
    for (const TableEncoding::Column& input : parsed.inputs()) {
      plain_.push_back(input.name());
      plain_width_ += input.width();
    }
  }
  bag_weights_ = find_tensor(encoding_, kBagWeightsTensor).values<float>();
  require_fit(bag_weights_.size() == bag_.size());
  by_name_ = texts_.empty() && bag_.empty() && plain_.empty();
  if (by_name_ || !texts_.empty()) vocabulary_.emplace(encoding_, text_width_ = settings.text_width());
  std::vector<Text> said_by_fit;
  bind(graph.own_rows(), said_by_fit);
}

bool Features::can_use(const Table& table) const {
  const auto has = [&](const std::string& name) { return find_column(table, name) != nullptr; };
  return std::ranges::any_of(texts_, has) || std::ranges::any_of(bag_, has) || std::ranges::any_of(plain_, has);
}

void Features::bind(const NodeRows& rows, std::vector<Text>& notices) {
  BoundTable& bound = *tables_.emplace_back(std::make_unique<BoundTable>(BoundTable{rows.table}));
  std::vector<std::string> absent;
  for (const std::vector<std::string>* names : {&texts_, &bag_}) {
    for (const std::string& name : *names) {
      const TableColumn* column = find_column(bound.table, name);
      if (column == nullptr) {
        absent.push_back(name);
      } else {
        names == &texts_ ? bound.texts.push_back(column) : bound.bag.push_back(counts_in(*column));
      }
    }
  }
  if (!absent.empty()) {
    throw InputError(
        TY_TEXT(
            "The table lacks columns that the network was trained on: {0}. Add them, or check its header and separator."),
        listed(absent));
  }
  if (!plain_.empty())
    bound.plain = encode_table_inputs(find_tensor(encoding_, kPlainTensor), bound.table, notices).train;
  places_.resize(graph_.nodes());
  for (uint32_t row = 0; row < rows.nodes.size(); ++row) places_[rows.nodes[row]] = {&bound, row};
}

int64_t Features::unknown_nodes() const {
  if (by_name_) return graph_.nodes() - vocabulary_->size();
  return graph_.nodes() - std::ranges::count_if(places_, [](const Place& place) { return place.table != nullptr; });
}

void Features::read(int64_t node, std::vector<float>& scratch, std::vector<Feature>& to) const {
  to.clear();
  if (by_name_) return vocabulary_->add_word(graph_.names()[node], to);
  if (node >= std::ssize(places_) || places_[node].table == nullptr) return;
  const auto [table, row] = places_[node];
  if (vocabulary_) vocabulary_->add_texts(table->texts, row, to);
  const size_t before = to.size();
  auto input = static_cast<uint32_t>(text_width_);
  for (size_t at = 0; at < bag_.size(); ++at, ++input) {
    if (const float count = table->bag[at][row]; count > 0) to.push_back({input, std::log1p(count) * bag_weights_[at]});
  }
  normalise(std::span(to).subspan(before));
  if (!table->plain) return;
  scratch.resize(plain_width_);
  table->plain->read(row, {.channels = static_cast<int>(plain_width_)}, Fit::stretch,
                     std::as_writable_bytes(std::span(scratch)));
  // Words have a length of 1 together, and the other columns must not drown them.
  const float scale = input > 0 ? 1 / std::sqrt(static_cast<float>(plain_.size())) : 1;
  for (const float value : scratch) {
    if (value != 0) to.push_back({input, scale * value});
    ++input;
  }
}

void Features::write_dense(int64_t first_node, int64_t count, int64_t stride, float* to) const {
  parallel_for(count, kRowsInAPiece, [&](int64_t begin, int64_t end) {
    std::vector<float> scratch;
    std::vector<Feature> features;
    for (int64_t at = begin; at < end; ++at) {
      read(first_node + at, scratch, features);
      for (const Feature& feature : features) to[at * stride + feature.input] += feature.value;
    }
  });
}

Csr Features::as_sparse() const {
  const int64_t nodes = graph_.nodes();
  std::vector<std::vector<Feature>> pieces((nodes + kRowsInAPiece - 1) / kRowsInAPiece);
  Csr matrix{.offsets = std::vector<uint64_t>(nodes + 1)};
  parallel_for(std::ssize(pieces), 1, [&](int64_t piece, int64_t /*end*/) {
    std::vector<float> scratch;
    std::vector<Feature> features;
    for (int64_t node = piece * kRowsInAPiece; node < std::min(nodes, (piece + 1) * kRowsInAPiece); ++node) {
      read(node, scratch, features);
      make_room(pieces[piece], features.size());
      pieces[piece].insert(pieces[piece].end(), features.begin(), features.end());
      matrix.offsets[node + 1] = features.size();
    }
  });
  std::partial_sum(matrix.offsets.begin(), matrix.offsets.end(), matrix.offsets.begin());
  matrix.allocate_entries(true);
  size_t entry = 0;
  for (const Feature& feature : pieces | std::views::join) {
    matrix.columns[entry] = feature.input;
    matrix.weights[entry++] = feature.value;
  }
  return matrix;
}

}  // namespace ty::gnn
