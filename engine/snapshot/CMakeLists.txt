find_package(fmt REQUIRED)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
trainyard_engine_part(snapshot
  SOURCES chunks.cpp folder.cpp manifest.cpp read.cpp retention.cpp statistics.cpp write.cpp
  PROTOS manifest.proto
  LIBRARIES fmt::fmt PkgConfig::XXHASH)
