find_package(nlohmann_json 3.11 REQUIRED)
trainyard_test(hub SOURCES download_test.cpp fake_hub.cpp repository_test.cpp tokenizer_test.cpp
  LIBRARIES nlohmann_json::nlohmann_json)

add_executable(encode_texts encode_texts.cpp)
target_link_libraries(encode_texts PRIVATE trainyard_engine nlohmann_json::nlohmann_json)
add_dependencies(encode_texts trainyard-curl)
