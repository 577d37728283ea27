#pragma once

// Says where each tensor of a checkpoint lies among a net's weights, which are one array in the order of its
// parameters.

#include <map>

#include "engine/nn/parameters.h"

namespace ty::transformer {

using TensorShapes = std::map<std::string, std::vector<int64_t>>;

class TensorMap {
 public:
  explicit TensorMap(const nn::Net& net) : layout_(net, false) {}
  TensorMap(TensorMap&&) = default;

  bool has(const std::string& parameter) const { return layout_.find(parameter) != nullptr; }
  /// The parameter consists of these tensors, one after another along its first axis. A `shape` replaces theirs.
  void add(const std::string& parameter, const std::vector<std::string>& tensors, const nn::Shape& shape = {});
  /// Adds a layer's weight and bias, from the modules of these names.
  void add_layer(const std::string& layer, const std::vector<std::string>& modules);

  /// Both throw InputError, which names the first tensor that is missing or has another shape. They understand a prefix
  /// such as "bert.", and the old names gamma and beta. Parameters that were not added get their initialisers.
  void check(const TensorShapes& tensors, const Location& where) const;
  std::vector<float> gather(const State& checkpoint, const Location& where, uint64_t seed) const;
  /// Returns the tensors, and then the parameters that were not added under their own names. All share the memory.
  State split(const Tensor& weights) const;

 private:
  struct Piece {
    std::string name;
    nn::Shape shape;
    const nn::Slot* slot;
    int64_t offset;
  };

  /// Returns each piece's name in the checkpoint.
  std::vector<std::string> find_pieces(const TensorShapes& tensors, const Location& where) const;
  bool is_added(const nn::Slot& slot) const;

  nn::ParameterLayout layout_;
  std::vector<Piece> pieces_;
};

}  // namespace ty::transformer
