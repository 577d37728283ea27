find_package(nlohmann_json 3.11 REQUIRED)
trainyard_engine_part(network_exchange
  SOURCES caffemodel.cpp onnx.cpp raw_inputs.cpp safetensors.cpp weights.cpp
  LIBRARIES nlohmann_json::nlohmann_json protobuf::libprotobuf)
