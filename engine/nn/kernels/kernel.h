#pragma once

#include <variant>

#include "engine/nn/kernels/copy.h"
#include "engine/nn/kernels/samples.h"
#include "engine/nn/kernels/update.h"
#include "engine/nn/ops/activation.h"
#include "engine/nn/ops/attention.h"
#include "engine/nn/ops/batch_norm.h"
#include "engine/nn/ops/convolution.h"
#include "engine/nn/ops/dropout.h"
#include "engine/nn/ops/elementwise.h"
#include "engine/nn/ops/embedding.h"
#include "engine/nn/ops/layer_norm.h"
#include "engine/nn/ops/linear.h"
#include "engine/nn/ops/losses.h"
#include "engine/nn/ops/lrn.h"
#include "engine/nn/ops/patches.h"
#include "engine/nn/ops/pooling.h"
#include "engine/nn/ops/relu_dropout.h"
#include "engine/nn/ops/sequence_pooling.h"
#include "engine/nn/ops/similarity.h"
#include "engine/nn/ops/softmax.h"
#include "engine/nn/ops/sparse.h"

namespace ty::nn {
namespace kernels {

/// Both engines compile their loops for every kernel in this list.
using KernelKinds =
    std::variant<Convolve, MatMul, NextBatch, Fill, Copy, ReduceSum, Binary, Activate, Dropout, Lrn, Embedding,
                 EmbeddingGradient, FoldRunningMoments, BatchMoments, ApplyChannels, ChannelSums, ChannelGradient, Pool,
                 PoolGradient, Softmax, Loss<CrossEntropy>, Loss<TopKAccuracy>, Loss<PointwiseLoss>, Loss<Contrastive>,
                 LossGradient<CrossEntropy>, LossGradient<PointwiseLoss>, LossGradient<Contrastive>, FinishSharedLoss,
                 GatherImages, GatherVectors, GatherTargets, ClipGradientNorm, Update, Gelu, Attend, LayerNorm,
                 LayerNormGradient, LayerNormSums, PoolSequences, PoolSequencesGradient, Normalize, MaskScores,
                 PairCosines, CosentSum, CosentGradient, CutPatches, AddPositions, PositionsGradient, SparseProduct,
                 DrawNeighbours, ReluDropout, ScaleWeights, ScaleWeightsGradient, GeluGradientSums>;

}  // namespace kernels

/// Kernels run in their order, except that an engine may have a side stream for those that few others wait for.
struct Kernel : kernels::KernelKinds {
  using kernels::KernelKinds::KernelKinds;

  /// It starts after all earlier kernels, and later ones on the main stream may overtake it.
  bool on_side_stream = false;
  /// The side stream is drained before this kernel starts.
  bool waits = true;
};

}  // namespace ty::nn
