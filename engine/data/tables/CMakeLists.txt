find_package(EXPAT REQUIRED)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(simdjson REQUIRED)
trainyard_engine_part(tables
  SOURCES
    beir.cpp cache.cpp claims.cpp column_builder.cpp column_lists.cpp column_roles.cpp convert.cpp histogram.cpp
    in_order.cpp kind.cpp later_table.cpp survey.cpp warnings.cpp
  LIBRARIES FastFloat::fast_float PkgConfig::XXHASH)
trainyard_engine_part(table_formats
  SOURCES
    delimited.cpp layout.cpp libsvm.cpp lists.cpp parquet.cpp part.cpp partitions.cpp stream.cpp workbook.cpp
    zipped_xml.cpp json_lines.cpp
  LIBRARIES EXPAT::EXPAT LibArchive::LibArchive nlohmann_json::nlohmann_json simdjson::simdjson)
set_source_files_properties(json_lines.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
