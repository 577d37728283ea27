find_package(nlohmann_json 3.11 REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ONNX_LIBRARY onnx REQUIRED)
trainyard_test(transformer
  SOURCES ../nn/session.cpp encoder_test.cpp encoder_training_test.cpp picture_test.cpp tiny_models.cpp
  LIBRARIES nlohmann_json::nlohmann_json ZLIB::ZLIB protobuf::libprotobuf ${ONNX_LIBRARY} ${ONNX_PROTO_LIBRARY}
  GPU_CLASSES EncoderTest EncoderTrainingTest PictureEncoderTest)
target_compile_definitions(test_transformer PRIVATE ONNX_ML=1 ONNX_NAMESPACE=onnx
  TRAINYARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_target_properties(test_transformer PROPERTIES UNITY_BUILD ON)
