find_package(nlohmann_json 3.11 REQUIRED)
trainyard_test(vision
  SOURCES ../transformer/tiny_models.cpp linear_head_test.cpp preprocessing_test.cpp vision_test.cpp
  LIBRARIES test_writers nlohmann_json::nlohmann_json protobuf::libprotobuf
  GPU_CLASSES VisionTest)
target_compile_definitions(test_vision PRIVATE TRAINYARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_target_properties(test_vision PROPERTIES UNITY_BUILD ON)
