#include "engine/device/module.h"

#include <array>

#include "engine/device/cpu_rows.h"
#include "engine/models/recommender/cpu/gradient.h"
#include "engine/models/recommender/module_body.h"

namespace ty::recommender {
namespace {

struct SolveOnCore {
  static constexpr int kLanes = 32;
  LeastSquares op;

  void operator()(int64_t row, const SoloTeam& team) const {
    alignas(64) std::array<float, 4 * kMostDim> scratch{};
    solve_row(op, row, team, scratch.data(),
              [&](const float* vector, float target, float* to) { return cpu_gradient(op, row, vector, target, to); });
  }
};

class CpuDevice : public CpuRows {
 public:
  using CpuRows::CpuRows;

  void solve(const LeastSquares& op) const { rows(op.lists.rows, SolveOnCore{op}); }
};

}  // namespace
}  // namespace ty::recommender

TY_MODULE(ty::recommender::Module, ty::recommender::ModuleOn<ty::recommender::CpuDevice>)
