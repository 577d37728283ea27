#pragma once

#include "engine/data/graphs/edges.h"

namespace ty::data {

/// Sorts the edges into rows and adds up repeats. The graph keeps the names; the edges are freed.
/// Throws InputError if the weights of an edge add up past what a float holds.
Graph build_graph(ParsedGraph parsed, const Progress& progress);

}  // namespace ty::data
