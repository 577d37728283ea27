find_package(fmt REQUIRED)
find_package(ZLIB REQUIRED)
trainyard_test(tables
  SOURCES encoding_test.cpp parts_test.cpp reader_test.cpp roles_test.cpp same_table_test.cpp typed_formats_test.cpp
  LIBRARIES ZLIB::ZLIB fmt::fmt test_writers)
target_compile_definitions(test_tables PRIVATE TRAINYARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
