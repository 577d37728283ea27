find_package(EXPAT REQUIRED)
trainyard_engine_part(graphs
  SOURCES
    adjacency.cpp adjacency_list.cpp cache.cpp column_words.cpp corpus.cpp count_line.cpp edge_layout.cpp edge_list.cpp
    edge_rows.cpp edges.cpp float_names.cpp folder.cpp formats.cpp graphml.cpp kind.cpp matrix.cpp matrix_market.cpp
    name_table.cpp node_index.cpp node_kinds.cpp node_labels.cpp node_pairs.cpp node_table.cpp numbered_edges.cpp
    numbering.cpp numpy.cpp parquet_edges.cpp preview.cpp profile.cpp row_buckets.cpp shared_names.cpp text_matrix.cpp
    truth.cpp warnings.cpp
  LIBRARIES EXPAT::EXPAT PkgConfig::XXHASH)
