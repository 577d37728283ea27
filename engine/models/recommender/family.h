#pragma once

#include "engine/family/family.h"

namespace ty::recommender {

/// Implicit ALS and a softmax model of users and items.
const Family& family();

}  // namespace ty::recommender
