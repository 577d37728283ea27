trainyard_engine_part(triples SOURCES columns.cpp kind.cpp n_triples.cpp openke.cpp rows.cpp)
