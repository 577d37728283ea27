#include "engine/core/finite.h"

#include <cstdint>

namespace ty {

// NaN and infinity have an exponent of all ones, so adding one to the exponent carries into the sign bit only for them.
bool all_finite(std::span<const std::byte> floats) {
  using Word [[gnu::may_alias]] = uint32_t;
  const auto* words = reinterpret_cast<const Word*>(floats.data());
  const auto carry = [words](size_t at) { return (words[at] & 0x7F800000U) + 0x00800000U; };
  const size_t count = floats.size() / sizeof(Word);
  // The compiler vectorises a loop at -O2 only if its length is fixed.
  constexpr size_t kBlock = 256;
  uint32_t carries = 0;
  size_t done = 0;
  for (; done + kBlock <= count; done += kBlock) {
    for (size_t at = 0; at < kBlock; ++at) carries |= carry(done + at);
  }
  for (; done < count; ++done) carries |= carry(done);
  return (carries >> 31) == 0;
}

}  // namespace ty
