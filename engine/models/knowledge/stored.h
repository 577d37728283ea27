#pragma once

// What a snapshot of a knowledge graph holds besides its numbers, and how relations look from outside.

#include "engine/models/knowledge/recipe.h"

namespace ty::knowledge {

inline constexpr const char* kEntityTensor = "entities";
inline constexpr const char* kRelationTensor = "relations";
inline constexpr const char* kFrozenTensor = "frozen";

/// The names and the splits, as views.
State tensors_of(const Triples& data);
/// Throws Error if they do not fit together.
Triples triples_in(const State& state);

/// A name for each row: after the relations come their reciprocals, if there are any.
OwnedNames relation_names(const Names& relations, bool reciprocal);

/// A row of `dim` numbers from a relation's parameters: a turn has length 1.
void publish_relation(const Shape& shape, const float* parameters, float* row);
void adopt_relation(const Shape& shape, const float* row, float* parameters);

std::unique_ptr<Trainer> make_knowledge_trainer(const RunSpec& spec, const Triples& data,
                                                const TrainerContext& context);
std::unique_ptr<Model> open_knowledge_model(const RunSpec& spec, State state, const ModelContext& context);

}  // namespace ty::knowledge
