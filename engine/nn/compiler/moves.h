#pragma once

// Copies that ops are built from. Each function emits its kernels, and records those of its gradient.

#include "engine/nn/compiler/emitter.h"

namespace ty::nn {

/// Gives the same values, in row-major order, another shape or layout. It copies only if they must move.
Var reshape(Emitter& to, Var x, const Shape& shape, Layout layout = Layout::row_major);
inline Var flatten(Emitter& to, Var x) { return reshape(to, x, {to.count(x)}); }
inline Var reshape_like(Emitter& to, Var x, Var like) { return reshape(to, x, to.shape(like), to.layout(like)); }
Var cast(Emitter& to, Var x, kernels::Type type);
/// Copies out the box of `shape` that begins at `offsets`.
Var slice(Emitter& to, Var x, const Shape& shape, const std::vector<int64_t>& offsets);
Var concatenate(Emitter& to, const std::vector<Var>& parts, int axis, const Shape& shape);

}  // namespace ty::nn
