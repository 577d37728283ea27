find_package(EXPAT REQUIRED)
find_package(FastFloat REQUIRED)
find_package(ZLIB REQUIRED)
find_package(utf8cpp REQUIRED)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
trainyard_engine_part(data
  SOURCES
    array_cache.cpp dataset.cpp guarded_read.cpp node_labels.cpp node_pairs.cpp read_options.cpp stamp.cpp
    stored_profile.cpp
    graphs/adjacency.cpp graphs/adjacency_list.cpp graphs/cache.cpp graphs/column_words.cpp graphs/edge_layout.cpp
    graphs/corpus.cpp graphs/edge_list.cpp graphs/edge_rows.cpp graphs/edges.cpp graphs/formats.cpp
    graphs/graphml.cpp graphs/header.cpp graphs/kind.cpp graphs/matrix_market.cpp graphs/name_table.cpp
    graphs/numbering.cpp graphs/parquet_edges.cpp graphs/preview.cpp graphs/profile.cpp graphs/row_buckets.cpp
    graphs/shared_names.cpp graphs/warnings.cpp
    text/byte_stream.cpp text/folding.cpp text/numbers.cpp text/part_files.cpp text/pieces.cpp text/rows.cpp
    text/sample.cpp text/source.cpp
  PROTOS import_options.proto profile.proto
  LIBRARIES EXPAT::EXPAT FastFloat::fast_float PkgConfig::UTF8PROC PkgConfig::XXHASH ZLIB::ZLIB utf8cpp)
trainyard_engine_part(columns SOURCES columns/categories.cpp columns/roles.cpp)
trainyard_engine_part(triples SOURCES triples/columns.cpp triples/kind.cpp triples/n_triples.cpp triples/rows.cpp)
trainyard_engine_part(vectors
  SOURCES vectors/arrays.cpp vectors/builder.cpp vectors/columns.cpp vectors/kind.cpp vectors/named_rows.cpp
          vectors/word2vec.cpp)
add_subdirectory(images)
add_subdirectory(tables)
