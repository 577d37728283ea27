find_package(EXPAT REQUIRED)
trainyard_engine_part(graphs
  SOURCES
    adjacency.cpp adjacency_list.cpp cache.cpp column_words.cpp corpus.cpp edge_layout.cpp edge_list.cpp edge_rows.cpp
    edges.cpp formats.cpp graphml.cpp kind.cpp matrix_market.cpp name_table.cpp node_labels.cpp node_pairs.cpp
    numbering.cpp parquet_edges.cpp preview.cpp profile.cpp row_buckets.cpp shared_names.cpp warnings.cpp
  LIBRARIES EXPAT::EXPAT PkgConfig::XXHASH)
