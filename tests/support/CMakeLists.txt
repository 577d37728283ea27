add_library(test_support STATIC main.cpp testing.cpp)
target_link_libraries(test_support PUBLIC trainyard_engine Qt6::Test)
# A program with its own main() leaves this one out at link time.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
