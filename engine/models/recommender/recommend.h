#pragma once

#include "engine/family/lists.h"
#include "engine/models/recommender/stored.h"

namespace ty::recommender {

/// Writes user,rank,item,score, and returns notices. Throws InputError.
std::vector<Text> write_recommendations(const Trained& model, const ListQuery& query, RowSink& rows,
                                        const Progress& progress);

}  // namespace ty::recommender
