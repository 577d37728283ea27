#pragma once

// The sentences that a run's results offer to act on, and so must recognise.

#include "engine/core/text.h"

namespace ty {

inline constexpr Pattern kBetterVerdict = TY_TEXT("The model is better than {0}: {1}.");

inline constexpr Pattern kOverfitsWarning = TY_TEXT(
    "The model overfits: its validation loss was {0} at step {1}, and has risen to {2}. Set patience above 0 to keep the best state.");

inline constexpr Pattern kMissedClassesWarning =
    TY_TEXT("Rare classes are being missed, with under a fifth of their samples found: {0}.");

inline constexpr Pattern kCopiesWarning =
    TY_TEXT("{0} of the {1} samples to score were also trained on, and are left out.");

}  // namespace ty
