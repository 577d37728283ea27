#pragma once

// From a run's settings to what a device needs to know.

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

Scoring scoring_of(std::string_view model);
inline bool measures_distance(Scoring scoring) { return scoring == Scoring::transe || scoring == Scoring::rotate; }
/// How large the first numbers of a model of distances are, so that a random triple scores about 0.
double first_range(Scoring scoring, const proto::KnowledgeSettings& settings);

/// Both are for a resolved spec. `triples` are those that are trained on.
Shape shape_of(const RunSpec& spec, int64_t entities, int64_t relations);
Recipe recipe_of(const RunSpec& spec, int64_t entities, int64_t relations, int64_t triples);
/// Of `triples` in the training split.
int64_t held_out_count(const RunSpec& spec, int64_t triples);

/// Gives every automatic setting its value.
void resolve_settings(RunSpec& spec, const TripleSizes& data, int64_t start_dim);
std::vector<Preset> presets_of(Scoring scoring);
Needs knowledge_needs(const RunSpec& spec, const TripleSizes& data, int64_t start_bytes, const Placement& placement);
void read_graphvite_keys(GraphViteFile& file, RunSpec& spec);

}  // namespace ty::knowledge
