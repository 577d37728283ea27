#include "engine/models/families.h"

#include "engine/models/gnn/family.h"
#include "engine/models/graph/family.h"
#include "engine/models/knowledge/family.h"
#include "engine/models/network/family.h"
#include "engine/models/network/vision/family.h"
#include "engine/models/projection/family.h"
#include "engine/models/text/family.h"
#include "engine/models/trees/family.h"

namespace ty {

std::vector<const Family*> all_families() {
  return {&graph::family(),      &network::family(), &trees::family(),           &knowledge::family(),
          &projection::family(), &text::family(),    &network::vision::family(), &gnn::family()};
}

}  // namespace ty
