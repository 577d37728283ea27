find_package(LibArchive REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(WRITERS REQUIRED IMPORTED_TARGET libturbojpeg lmdb)
trainyard_test(images
  SOURCES arrays_test.cpp decoding_test.cpp pictures_test.cpp robustness_test.cpp stores_test.cpp support.cpp writers.cpp
  LIBRARIES ${LEVELDB_LIBRARY} LibArchive::LibArchive PkgConfig::WRITERS PNG::PNG ZLIB::ZLIB)
target_compile_definitions(test_images PRIVATE TY_CASES="${PROJECT_SOURCE_DIR}/tests/app/cases/network")
