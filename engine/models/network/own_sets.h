#pragma once

// These list the samples of a run's own data in `own`, without vectors and guesses. They return the sets to run the net
// on, in the same order, each as the `train` of a Samples.

#include "engine/family/own_samples.h"
#include "engine/models/network/recipe.h"
#include "engine/models/network/stored.h"

namespace ty::network {

std::vector<Samples> list_pictures(const Recipe& recipe, const TrainedData& data, const Samples& pictures,
                                   OwnSamples& own);
std::vector<Samples> list_rows(const Recipe& recipe, const TrainedData& data, const Table& table, OwnSamples& own);

}  // namespace ty::network
