trainyard_engine_part(images SOURCES facts.cpp file_names.cpp)
