#pragma once

#include "engine/family/family.h"
#include "engine/models/text/features.h"

namespace ty::text {

/// Returns a trainer that encodes the table's texts, or takes them from its snapshot, and then runs one of the
/// family's.
std::unique_ptr<Trainer> make_feature_trainer(const Family& family, const RunSpec& spec, FeatureColumns columns,
                                              const Table& table, const TrainerContext& context);

/// Returns a context whose tables have numbers in place of those texts.
ModelContext with_features(ModelContext context, std::shared_ptr<const TextFeatures> features,
                           const std::string& devices);

}  // namespace ty::text
