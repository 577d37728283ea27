#pragma once

#include "engine/family/family.h"

namespace ty::text {

/// Returns a family that acts as the given one, whose settings include TextFeatureSettings. In a run that sets
/// embed_text, that family sees columns of numbers in place of the text. It must outlive the result.
std::unique_ptr<Family> with_text_features(const Family& family);

}  // namespace ty::text
