add_executable(large_graph large_graph.cpp planted_graph.cpp)
target_link_libraries(large_graph PRIVATE trainyard_engine)
target_compile_options(large_graph PRIVATE -O2)
add_dependencies(large_graph trainyard_modules)

add_executable(parse_edges parse_edges.cpp)
target_link_libraries(parse_edges PRIVATE trainyard_engine)

add_executable(transformer_steps transformer_steps.cpp)
target_link_libraries(transformer_steps PRIVATE trainyard_engine)
add_dependencies(transformer_steps trainyard_modules)

find_package(Python3 COMPONENTS Interpreter)
if(Python3_Interpreter_FOUND)
  add_test(NAME benchmark_figures COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/figures_test.py")
endif()
