find_package(FastFloat REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
trainyard_engine_part(data
  SOURCES
    array_cache.cpp dataset.cpp guarded_read.cpp headings.cpp label_case.cpp read_options.cpp splits.cpp stamp.cpp
    source_files.cpp stored_profile.cpp
    text/byte_stream.cpp text/cells.cpp text/column_view.cpp text/decimal_mark.cpp text/dialect.cpp text/folding.cpp
    text/header_levels.cpp text/numbers.cpp text/other_formats.cpp text/part_files.cpp text/pieces.cpp text/rows.cpp
    text/prose.cpp text/sample.cpp text/source.cpp
  PROTOS import_options.proto profile.proto
  LIBRARIES FastFloat::fast_float PkgConfig::UTF8PROC PkgConfig::XXHASH ZLIB::ZLIB utf8cpp)
trainyard_engine_part(columns
  SOURCES columns/categories.cpp columns/giveaways.cpp columns/orders.cpp columns/roles.cpp columns/row_names.cpp
          columns/shared_rows.cpp columns/split.cpp columns/split_choice.cpp columns/respellings.cpp columns/hashed_column.cpp
          columns/near_rows.cpp
  LIBRARIES PkgConfig::UTF8PROC)
trainyard_engine_part(vectors
  SOURCES vectors/arrays.cpp vectors/builder.cpp vectors/columns.cpp vectors/kind.cpp vectors/later_vectors.cpp
          vectors/named_rows.cpp vectors/word2vec.cpp)
add_subdirectory(graphs)
add_subdirectory(images)
add_subdirectory(interactions)
add_subdirectory(tables)
add_subdirectory(triples)
