trainyard_test(snapshot SOURCES snapshot_test.cpp)
target_compile_definitions(test_snapshot PRIVATE FORMAT_1_DIR="${CMAKE_CURRENT_SOURCE_DIR}/format-1")
