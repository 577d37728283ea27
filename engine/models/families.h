#pragma once

#include <vector>

#include "engine/family/family.h"

namespace ty {

/// The table of families. They live as long as the program.
std::vector<const Family*> all_families();

}  // namespace ty
