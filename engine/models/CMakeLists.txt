trainyard_engine_part(models SOURCES families.cpp)
add_subdirectory(graph)
add_subdirectory(network)
add_subdirectory(trees)
