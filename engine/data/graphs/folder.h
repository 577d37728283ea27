#pragma once

// Tells the files of a graph or a knowledge graph from those that are kept beside them.

#include "engine/data/splits.h"

namespace ty::data {

struct GraphFiles : SplitFiles {
  /// The one file of a folder that holds the nodes' labels, or else empty.
  fs::path labels;
};

/// Sorts a source's files by their names. Files of labels, of nodes and of negatives are in no split, and a warning
/// names them. Throws InputError.
GraphFiles graph_files(const fs::path& source, const Settings& options, std::vector<Text>& warnings);

/// Leaves only the files of edges or triples, and returns the file of labels if there is just one. A warning names the
/// others.
fs::path set_aside_node_files(std::vector<fs::path>& files, std::vector<Text>& warnings);

/// Whether the name is one such as test_neg.txt, whose rows are not edges or facts.
bool holds_negatives(const fs::path& file);

/// What a run on a graph is scored on, unless it names other files. Either may be empty.
struct ScoringFiles {
  fs::path labels;
  fs::path edges;
};

ScoringFiles scoring_files(const GraphFiles& files);
/// Finds none if the source cannot be read.
ScoringFiles scoring_files(const fs::path& source);

}  // namespace ty::data
