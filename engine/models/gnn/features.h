#pragma once

#include "engine/data/samples.h"
#include "engine/models/gnn/columns.h"
#include "engine/models/gnn/node_graph.h"
#include "engine/models/gnn/vocabulary.h"

namespace ty::gnn {

/// Each node's inputs: its texts' words, its bag of words, and its other columns as a network encodes them. If the
/// table has none of these, each node has an input of its own, and so learns a vector from the edges alone.
class Features {
 public:
  /// Returns the tensors of the encoding. It is fitted on all rows, and on no label.
  static State fit(const GnnSettings& settings, const NodeGraph& graph, std::vector<Text>& notices);

  /// Binds the graph's own table. `encoding` may hold further tensors. The graph must outlive this.
  Features(const GnnSettings& settings, const State& encoding, const NodeGraph& graph);

  /// Whether the table has any of the columns that the features are made of.
  bool can_use(const Table& table) const;
  /// The rows replace those that their nodes had. Throws InputError if a column is missing, or holds something else.
  void bind(const NodeRows& rows, std::vector<Text>& notices);

  /// The tensors that fit() gave.
  const State& encoding() const { return encoding_; }
  int64_t width() const { return text_width_ + std::ssize(bag_) + plain_width_; }
  bool are_names() const { return by_name_; }
  /// The columns that are neither texts nor in the bag.
  const std::vector<std::string>& plain_columns() const { return plain_; }
  /// Counts the nodes whose inputs are all 0, since no table has them.
  int64_t unknown_nodes() const;
  /// Writes rows of `stride` numbers, over zeros.
  void write_dense(int64_t first_node, int64_t count, int64_t stride, float* to) const;
  Csr as_sparse() const;

 private:
  struct BoundTable {
    Table table;
    std::vector<const TableColumn*> texts;
    std::vector<std::span<const float>> bag;
    std::shared_ptr<const SampleSet> plain;
  };
  struct Place {
    const BoundTable* table = nullptr;
    uint32_t row = 0;
  };

  void read(int64_t node, std::vector<float>& scratch, std::vector<Feature>& to) const;

  const NodeGraph& graph_;
  State encoding_;
  std::vector<std::string> texts_;
  std::vector<std::string> bag_;
  std::vector<std::string> plain_;
  std::span<const float> bag_weights_;
  std::optional<Vocabulary> vocabulary_;
  int64_t text_width_ = 0;
  int64_t plain_width_ = 0;
  bool by_name_ = false;
  std::vector<std::unique_ptr<BoundTable>> tables_;
  std::vector<Place> places_;
};

/// Returns the notice for Features::unknown_nodes().
Text without_features(int64_t nodes);

/// These two keep a list of names in a state.
void add_strings(State& state, const std::string& prefix, const std::vector<std::string>& strings);
std::vector<std::string> strings_in(const State& state, const std::string& prefix);

}  // namespace ty::gnn
