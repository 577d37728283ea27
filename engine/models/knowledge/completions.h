#pragma once

#include "engine/family/lists.h"
#include "engine/models/knowledge/backend.h"

namespace ty::knowledge {

/// A trained model's parameters, with the triples that are known.
struct TrainedTriples {
  Shape shape;
  std::span<const float> entities;
  std::span<const float> relations;
  Triples data;
  Settings import_options;
};

/// Reads triples with a ? for their head or tail, and writes head,relation,tail,rank,answer,score. Answers that the
/// data has are left out. Returns notices, and throws InputError.
std::vector<Text> write_completions(const TrainedTriples& model, const ListQuery& query, RowSink& rows,
                                    const Progress& progress);

}  // namespace ty::knowledge
