trainyard_engine_part(interactions SOURCES gather.cpp kind.cpp layout.cpp rows.cpp)
