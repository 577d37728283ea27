#include "engine/models/gnn/neighbour_sampler.h"

#include <numeric>

#include "engine/nn/sparse_rows.h"

namespace ty::gnn {

NeighbourSampler::NeighbourSampler(nn::Engine& engine, const DeviceGraph& graph, const Architecture& architecture,
                                   int64_t batch_size, int64_t neighbours)
    : engine_(engine),
      matrix_(graph.propagation().rows),
      own_first_(architecture.convolution == Convolution::gcn),
      branches_(static_cast<uint32_t>(neighbours + 1)),
      roots_(engine.allocate_array<uint32_t>("batch", batch_size)) {
  const auto allocate = [&](int64_t rows, int64_t entries) {
    return nn::allocate_sparse_rows(engine, "sampled neighbours",
                                    {.rows = rows, .entries = entries, .weighted = false, .long_rows = false});
  };
  for (int64_t parents = batch_size; std::ssize(hops_) + 1 < architecture.layers; parents *= branches_) {
    const int64_t children = parents * branches_;
    Hop& hop = hops_.emplace_back(Hop{.children = allocate(children, children),
                                      .aggregation = {allocate(parents, children), allocate(children, children)},
                                      .own_rows = {allocate(parents, parents), allocate(children, parents)}});
    // Both matrices have one entry for each child, in the children's order.
    hop.aggregation.transposed.weights = hop.aggregation.rows.weights =
        engine.allocate_array<float>("sampled neighbours", children);
  }
}

void NeighbourSampler::upload() const {
  for (const Hop& hop : hops_) {
    RowList children(hop.children.rows), firsts(hop.own_rows.rows.rows);
    std::iota(children.begin(), children.end(), 0);
    Csr sums{.columns = children};
    for (uint32_t parent = 0; parent < firsts.size(); ++parent) {
      firsts[parent] = parent * branches_;
      sums.offsets.push_back(uint64_t{parent + 1} * branches_);
    }
    const auto upload_both = [&](const nn::SparseMatrix& to, const Csr& matrix) {
      nn::upload_sparse_rows(engine_, to.rows, matrix.view());
      nn::upload_sparse_rows(engine_, to.transposed, transposed(matrix.view(), hop.children.rows).view());
    };
    upload_both(hop.aggregation, sums);
    upload_both(hop.own_rows, selection(firsts));
    nn::upload_sparse_rows(engine_, hop.children, selection(children).view());
  }
}

void NeighbourSampler::draw(nn::Lowering& layer) const {
  const uint32_t* parents = roots_;
  for (uint32_t at = 0; at < hops_.size(); ++at) {
    const Hop& hop = hops_[at];
    layer.to.emit(nn::kernels::DrawNeighbours{.count = hop.children.rows,
                                              .branches = branches_,
                                              .matrix = matrix_,
                                              .own_first = own_first_,
                                              .seed = layer.spec.seed,
                                              .hop = at,
                                              .state = layer.state(),
                                              .parents = parents,
                                              .children = hop.children.columns,
                                              .weights = hop.aggregation.rows.weights});
    parents = hop.children.columns;
  }
}

}  // namespace ty::gnn
