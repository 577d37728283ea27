#pragma once

// What a snapshot of a knowledge graph holds besides its numbers, and how relations look from outside.

#include "engine/models/knowledge/recipe.h"

namespace ty::knowledge {

inline constexpr const char* kEntityTensor = "entities";
inline constexpr const char* kRelationTensor = "relations";
inline constexpr const char* kFrozenTensor = "frozen";
/// It is there if the triples that the run held out are its validation triples, and not its test triples.
inline constexpr const char* kValidationIsCutTensor = "validation_is_cut";

/// Returns views of the names and the splits.
State tensors_of(const Triples& data);
/// Reads the names and the splits back. Throws Error if they do not fit together.
Triples triples_in(const State& state);

/// Names each row of the relations' table. After the relations come their reciprocals, if there are any.
OwnedNames relation_names(const Names& relations, bool reciprocal);

/// Converts between a relation's parameters and its exported `dim` numbers, in which a rotation has length 1.
void relation_to_vector(const Shape& shape, const float* parameters, float* row);
void vector_to_relation(const Shape& shape, const float* row, float* parameters);

std::unique_ptr<Trainer> make_knowledge_trainer(const RunSpec& spec, const Triples& data,
                                                const TrainerContext& context);
std::unique_ptr<Model> open_knowledge_model(const RunSpec& spec, State state, const ModelContext& context);

}  // namespace ty::knowledge
