find_package(nlohmann_json 3.11 REQUIRED)
trainyard_engine_part(transformer
  SOURCES architecture.cpp checkpoint.cpp config.cpp passes.cpp picture_architecture.cpp picture_checkpoint.cpp picture_net.cpp
          staged_source.cpp tensor_map.cpp text_encoder.cpp text_net.cpp
          text_passes.cpp text_training.cpp
  LIBRARIES nlohmann_json::nlohmann_json)
