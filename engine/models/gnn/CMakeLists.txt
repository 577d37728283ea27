trainyard_engine_part(gnn
  SOURCES columns.cpp csr.cpp defaults.cpp device_graph.cpp family.cpp features.cpp inference.cpp labelling.cpp
    layers.cpp model.cpp needs.cpp neighbour_sampler.cpp node_graph.cpp propagation.cpp recipe.cpp scoring.cpp
    trainer.cpp training_setup.cpp vocabulary.cpp
  PROTOS settings.proto)
