find_package(nlohmann_json 3.11 REQUIRED)
trainyard_test(remote
  SOURCES connection_test.cpp link_test.cpp paths_test.cpp transfer_test.cpp views_test.cpp ../hub/fake_hub.cpp
  LIBRARIES test_writers nlohmann_json::nlohmann_json)
add_dependencies(test_remote trainyard-cli)
