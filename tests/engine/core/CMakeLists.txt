trainyard_test(core SOURCES core_test.cpp includes_test.cpp)
target_compile_definitions(test_core PRIVATE TRAINYARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
