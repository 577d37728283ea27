trainyard_engine_part(network_settings PROTOS settings.proto)
trainyard_engine_part(network
  SOURCES defaults.cpp exports.cpp family.cpp feeder.cpp folds.cpp inference_setup.cpp input_statistics.cpp
          mirroring.cpp model.cpp needs.cpp recipe.cpp sampler.cpp schedule.cpp scoring.cpp split.cpp stored.cpp
          trainer.cpp training_setup.cpp own_sets.cpp
  LIBRARIES protobuf::libprotobuf)
# Parsing their headers is most of the cost of these files.
set_target_properties(engine_network PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 10)
add_subdirectory(caffe)
add_subdirectory(exchange)
add_subdirectory(vision)
