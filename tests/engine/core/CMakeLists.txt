trainyard_test(core SOURCES core_test.cpp layers_test.cpp)
target_compile_definitions(test_core PRIVATE TRAINYARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
