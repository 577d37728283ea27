find_package(nlohmann_json 3.11 REQUIRED)
find_library(ONNX_LIBRARY onnx REQUIRED)
trainyard_test(gnn
  SOURCES ../nn/session.cpp gnn_model_test.cpp gnn_training_test.cpp node_table_test.cpp pyg_test.cpp sparse_ops_test.cpp
  LIBRARIES nlohmann_json::nlohmann_json protobuf::libprotobuf ${ONNX_LIBRARY} ${ONNX_PROTO_LIBRARY}
  GPU_CLASSES GnnTrainingTest PygTest SparseOpsTest)
target_compile_definitions(test_gnn PRIVATE ONNX_ML=1 ONNX_NAMESPACE=onnx TRAINYARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_target_properties(test_gnn PROPERTIES UNITY_BUILD ON)
