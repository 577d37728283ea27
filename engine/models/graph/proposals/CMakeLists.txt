trainyard_engine_part(graph_proposals
  SOURCES link_graph.cpp neighborhood.cpp newton.cpp pair_score.cpp proposals.cpp)
