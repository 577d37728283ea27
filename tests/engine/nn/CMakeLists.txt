find_library(ONNX_LIBRARY onnx REQUIRED)
trainyard_test(nn
  SOURCES builder_test.cpp ops_test.cpp products_test.cpp session.cpp
  LIBRARIES protobuf::libprotobuf ${ONNX_LIBRARY} ${ONNX_PROTO_LIBRARY}
  GPU_CLASSES NetBuilderTest OpsTest ProductsTest)
target_compile_definitions(test_nn PRIVATE ONNX_ML=1 ONNX_NAMESPACE=onnx)
set_target_properties(test_nn PROPERTIES UNITY_BUILD ON)
