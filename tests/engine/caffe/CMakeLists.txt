find_library(ONNX_LIBRARY onnx REQUIRED)
trainyard_test(caffe
  SOURCES net_test.cpp onnx_test.cpp presets_test.cpp project_test.cpp weights_test.cpp
  LIBRARIES protobuf::libprotobuf ${ONNX_LIBRARY} ${ONNX_PROTO_LIBRARY})
target_compile_definitions(test_caffe PRIVATE ONNX_ML=1 ONNX_NAMESPACE=onnx)
