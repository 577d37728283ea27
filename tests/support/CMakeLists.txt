add_library(test_support STATIC fake_server.cpp fake_slurm.cpp main.cpp testing.cpp tiny_texts.cpp)
target_link_libraries(test_support PUBLIC trainyard_engine Qt6::Test)
# A program with its own main() leaves this one out at link time.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

find_package(LibArchive REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(WRITERS REQUIRED IMPORTED_TARGET libturbojpeg lmdb)
add_library(test_writers STATIC writers.cpp)
target_link_libraries(test_writers
  PUBLIC trainyard_engine ${LEVELDB_LIBRARY} LibArchive::LibArchive PkgConfig::WRITERS PNG::PNG ZLIB::ZLIB)

add_subdirectory(machine)
