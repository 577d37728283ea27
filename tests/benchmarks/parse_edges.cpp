// Reads an edge list into numbered edges, without building or storing a graph, and prints the time as JSON.
// Usage: parse_edges FILE

#include <cstdio>

#include "engine/core/units.h"
#include "engine/data/graphs/edges.h"

int main(int argc, char** argv) {
  try {
    if (argc != 2) throw std::invalid_argument("Usage: parse_edges FILE");
    const ty::Stopwatch parsing;
    const ty::data::Source source = ty::data::open_source({argv[1]});
    ty::data::require_text(source);
    const ty::data::ParsedGraph graph = ty::data::read_edge_list({&source, 1}, {}, {});
    std::printf("{\"seconds\": %f}\n", parsing.seconds());
    return 0;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
  }
}
