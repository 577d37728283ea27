#pragma once

// Turns a run's settings into the Shape and the Recipe that a device trains by.

#include <array>

#include "engine/data/sizes.h"
#include "engine/family/capabilities.h"
#include "engine/models/knowledge/backend.h"

namespace ty::proto {
class KnowledgeSettings;
}

namespace ty::knowledge {

/// In the order of Scoring.
inline constexpr std::array<std::string_view, 6> kModelNames = {"transe", "distmult", "complex",
                                                                "simple", "rotate",   "quate"};

inline MetricInfo mrr_metric() { return {.key = "mrr", .label = TY_TEXT("MRR"), .priority = 90}; }

Scoring scoring_of(std::string_view model);
inline bool measures_distance(Scoring scoring) { return scoring == Scoring::transe || scoring == Scoring::rotate; }
/// Returns the range of a distance model's initial values, at which a random triple scores about 0.
double initial_range(Scoring scoring, const proto::KnowledgeSettings& settings);

/// These take a resolved spec. `triples` counts those that are trained on.
Shape shape_of(const RunSpec& spec, int64_t entities, int64_t relations);
Recipe recipe_of(const RunSpec& spec, int64_t entities, int64_t relations, int64_t triples);
/// Says how many of the training split's `triples` are held out.
int64_t held_out_count(const RunSpec& spec, int64_t triples);

/// Gives every automatic setting its value. `start_dim` and `start_bytes` are those of the run to start from, or 0.
void resolve_settings(RunSpec& spec, const TripleSizes& data, int64_t start_dim);
/// Has data with only a test split cut validation triples from training, unless `holdout` is set.
void hold_out_for_choosing(RunSpec& spec, const TripleSizes& data);
std::vector<Preset> presets_of(Scoring scoring);
Needs knowledge_needs(const RunSpec& spec, const TripleSizes& data, int64_t start_bytes, const Placement& placement);
void read_graphvite_keys(GraphViteFile& file, RunSpec& spec);

}  // namespace ty::knowledge
