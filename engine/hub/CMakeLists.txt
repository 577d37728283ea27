trainyard_engine_part(hub SOURCES offered_models.cpp)
