find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(fmt REQUIRED)

add_executable(trainyard-cli
  batch.cpp comparison_reply.cpp data_commands.cpp device_commands.cpp json.cpp list_commands.cpp main.cpp
  manual_commands.cpp model_commands.cpp parser.cpp reply.cpp result_commands.cpp run_commands.cpp run_view.cpp session.cpp
  settings_reference.cpp snapshot_commands.cpp snapshot_contents.cpp sweep_commands.cpp terminal.cpp train_commands.cpp
  upkeep_commands.cpp check_command.cpp serve_command.cpp ssh_prompt.cpp)
target_link_libraries(trainyard-cli PRIVATE trainyard_engine CLI11::CLI11 nlohmann_json::nlohmann_json fmt::fmt)
add_dependencies(trainyard-cli trainyard_modules)
# It does no heavy work itself.
target_compile_options(trainyard-cli PRIVATE $<$<CONFIG:Release>:-O1>)
