#pragma once

// The ops that only move values. Their kernel is Copy.

#include "engine/nn/net.h"

namespace ty::nn {

/// Gives the same values, in row-major order, another shape. One size may be -1, which stands for the rest.
struct Reshape {
  Shape shape;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

/// Passes its first input on, to any number of outputs.
struct Identity {
  int outputs = 1;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

struct Concat {
  int axis = 1;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

/// Cuts an axis into `parts` outputs: at the ascending `points`, or evenly if there are none.
struct Slice {
  int axis = 1;
  int parts = 2;
  std::vector<int64_t> points;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

/// From `axis` on, cuts the second input's sizes out of the first. The last offset also serves the axes after its own.
struct Crop {
  int axis = 2;
  std::vector<int64_t> offsets;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

}  // namespace ty::nn
