#include "engine/models/families.h"

#include "engine/models/graph/family.h"

namespace ty {

std::vector<const Family*> all_families() { return {&graph::family()}; }

}  // namespace ty
