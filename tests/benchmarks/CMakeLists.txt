add_executable(large_graph large_graph.cpp planted_graph.cpp)
target_link_libraries(large_graph PRIVATE trainyard_engine)
target_compile_options(large_graph PRIVATE -O2)
add_dependencies(large_graph trainyard_modules)
