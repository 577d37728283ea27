#pragma once

// The card that this build pretends to run on. The linker sends the modules' calls to CUDA through the functions in
// this folder, which answer and refuse as that card would.

#include <algorithm>
#include <array>

/// These name a call's stand-in and its original, as the linker's --wrap does. Some calls' names are macros themselves.
#define TY_JOIN(first, second) first##second
#define TY_WRAP(call) TY_JOIN(__wrap_, call)
#define TY_REAL(call) TY_JOIN(__real_, call)

namespace ty::testing {

/// The limits are from the CUDA Programming Guide's table of compute capabilities.
struct Card {
  int capability;
  const char* name;
  int processors;
  int block_shared_bytes;
  int processor_shared_bytes;
  int processor_threads;
  int processor_blocks;

  constexpr bool has_bf16() const { return capability >= 80; }
  /// What the driver itself takes of each block's shared memory.
  constexpr int reserved_shared_bytes() const { return processor_shared_bytes - block_shared_bytes; }
};

inline constexpr std::array<Card, 3> kCards = {{{75, "T4", 40, 64 << 10, 64 << 10, 1024, 16},
                                                {80, "A100", 108, 163 << 10, 164 << 10, 2048, 32},
                                                {86, "RTX 3090", 82, 99 << 10, 100 << 10, 1536, 16}}};

inline constexpr Card kCard = *std::find_if(kCards.begin(), kCards.end(),
                                            [](const Card& card) { return card.capability == TRAINYARD_TEST_CARD; });

}  // namespace ty::testing
