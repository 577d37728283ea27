find_package(nlohmann_json 3.11 REQUIRED)
find_library(ONNX_PROTO_LIBRARY onnx_proto REQUIRED)
trainyard_engine_part(network_exchange
  SOURCES caffemodel.cpp onnx.cpp onnx_graph.cpp onnx_layers.cpp safetensors.cpp weights.cpp
  LIBRARIES nlohmann_json::nlohmann_json protobuf::libprotobuf ${ONNX_PROTO_LIBRARY})
target_compile_definitions(engine_network_exchange PRIVATE ONNX_ML=1 ONNX_NAMESPACE=onnx)
