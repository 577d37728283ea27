# Every build compiles the targets. Only packaging/fuzz.sh, which uses clang, links them with libFuzzer.
add_library(fuzz_targets OBJECT data_targets.cpp hub_targets.cpp main.cpp model_targets.cpp)
target_link_libraries(fuzz_targets PUBLIC trainyard_engine)
target_compile_definitions(fuzz_targets PRIVATE TY_EVERY_LAYER="${PROJECT_SOURCE_DIR}/tests/oracles/caffe_every_layer.prototxt"
  TY_FORMATS="${PROJECT_SOURCE_DIR}/tests/engine/images/formats")
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzz $<TARGET_OBJECTS:fuzz_targets>)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz PRIVATE test_writers)
  add_dependencies(fuzz trainyard_modules)
endif()
