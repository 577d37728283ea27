trainyard_engine_part(models SOURCES families.cpp)
add_subdirectory(graph)
