#pragma once

#include <map>

#include "engine/models/gnn/recipe.h"
#include "engine/nn/batch_source.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/ops/sparse.h"

namespace ty::gnn {

/// What a layer takes from a node's neighbours and, with a self path, from the node itself.
struct Paths {
  nn::ValueId neighbours = -1;
  nn::ValueId own = -1;
};

/// Builds a graph network, and is the source of its inputs, which all lie on the device.
///
/// A layer is linear, so its product may come before the aggregation (project(), then propagate()) or after it
/// (transform()). Both orders have the same parameters, whose names begin with "conv1", "norm1" and so on.
class Layers : public nn::BatchSource {
 public:
  /// Returns an input's array, and may emit the kernels that fill it.
  using Fill = std::function<nn::Var(nn::Lowering&)>;

  explicit Layers(const Architecture& sizes) : architecture(sizes) {}

  /// The first input must have a row for each node that a loss counts.
  nn::ValueId input(const std::string& name, const nn::Shape& shape, Fill fill);
  nn::ValueId input(const std::string& name, const nn::Shape& shape, nn::kernels::Array array);

  Paths project(int layer, nn::ValueId hidden);
  /// The first layer's products with sparse features.
  Paths project(const nn::SparseMatrix& features);
  nn::ValueId propagate(int layer, const Paths& projected, const nn::SparseMatrix& matrix);
  nn::ValueId transform(int layer, Paths aggregated);
  /// Normalises a hidden layer's output, and applies the ReLU and the dropout.
  nn::ValueId activate(int layer, nn::ValueId sums);
  /// Adds the layer "loss" and, if that is wanted for classes, the layer "accuracy".
  void add_loss(nn::ValueId outputs, nn::ValueId targets, bool with_accuracy);

  static std::string name_of(int layer) { return "conv" + std::to_string(layer + 1); }
  /// A batch norm takes any bias away again.
  bool has_bias(int layer) const {
    return layer + 1 == architecture.layers || architecture.normalization != GnnSettings::BATCH;
  }

  void fill(nn::Lowering& layer) const override;
  void select(std::span<const uint32_t> /*rows*/) override {}
  void stage(size_t /*batch*/) override {}

  const Architecture architecture;
  nn::NetBuilder builder;

 private:
  nn::ValueId linear(const std::string& name, int layer, nn::ValueId x, bool bias);

  std::map<nn::ValueId, Fill> fills_;
};

}  // namespace ty::gnn
