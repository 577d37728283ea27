#include "engine/models/families.h"

#include "engine/models/gnn/family.h"
#include "engine/models/graph/family.h"
#include "engine/models/knowledge/family.h"
#include "engine/models/network/family.h"
#include "engine/models/network/vision/family.h"
#include "engine/models/projection/family.h"
#include "engine/models/recommender/family.h"
#include "engine/models/text/family.h"
#include "engine/models/text/feature_family.h"
#include "engine/models/trees/family.h"

namespace ty {

std::vector<const Family*> all_families() {
  static const std::unique_ptr<Family> networks = text::with_text_features(network::family());
  static const std::unique_ptr<Family> boosted_trees = text::with_text_features(trees::family());
  return {&graph::family(),           networks.get(),        boosted_trees.get(),
          &knowledge::family(),       &projection::family(), &text::family(),
          &network::vision::family(), &gnn::family(),        &recommender::family()};
}

}  // namespace ty
