#include "engine/device/module.h"

#include "engine/device/cpu_rows.h"
#include "engine/models/knowledge/cpu/distances.h"
#include "engine/models/knowledge/module_body.h"

namespace ty::knowledge {
namespace {

class CpuDevice : public CpuRows {
 public:
  using Factor = float;
  using CpuRows::CpuRows;

  static void distances(const Distances& op) {
    cpu_distances(op.first_side());
    if (op.to_b != nullptr) cpu_distances(op.second_side());
  }

  void prepare_sort(int64_t count) { packed_ = allocate<uint64_t>("sorting", count); }
  /// Equal keys keep their order. All are below `limit`.
  void sort(std::span<const uint32_t> keys, int64_t /*limit*/, uint32_t* sorted_keys, uint32_t* places) const {
    for (size_t at = 0; at < keys.size(); ++at) packed_[at] = uint64_t{keys[at]} << 32 | at;
    std::ranges::sort(packed_);
    for (size_t at = 0; at < keys.size(); ++at) {
      sorted_keys[at] = static_cast<uint32_t>(packed_[at] >> 32);
      places[at] = static_cast<uint32_t>(packed_[at]);
    }
  }

 private:
  std::span<uint64_t> packed_;
};

}  // namespace
}  // namespace ty::knowledge

TY_MODULE(ty::knowledge::Module, ty::knowledge::ModuleOn<ty::knowledge::CpuDevice>)
