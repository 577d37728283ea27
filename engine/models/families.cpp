#include "engine/models/families.h"

#include "engine/models/graph/family.h"
#include "engine/models/network/family.h"

namespace ty {

std::vector<const Family*> all_families() { return {&graph::family(), &network::family()}; }

}  // namespace ty
