trainyard_test(images
  SOURCES arrays_test.cpp changing_test.cpp decoding_test.cpp formats_test.cpp label_tables_test.cpp links_test.cpp
          pictures_test.cpp robustness_test.cpp stores_test.cpp support.cpp
  LIBRARIES test_writers)
target_compile_definitions(test_images PRIVATE TRAINYARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  TY_CASES="${PROJECT_SOURCE_DIR}/tests/app/cases/network"
  TY_FORMATS="${CMAKE_CURRENT_SOURCE_DIR}/formats")
