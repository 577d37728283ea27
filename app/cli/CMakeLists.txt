find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(fmt REQUIRED)

add_executable(trainyard-cli
  batch.cpp compare_commands.cpp comparison_reply.cpp data_commands.cpp device_commands.cpp device_start.cpp
  foreground.cpp layer_commands.cpp main.cpp manual_commands.cpp model_commands.cpp opened_run.cpp parser.cpp ranks.cpp
  reply.cpp result_commands.cpp run_commands.cpp run_view.cpp session.cpp settings_reference.cpp snapshot_commands.cpp
  snapshot_contents.cpp spec_from_arguments.cpp sweep_commands.cpp terminal.cpp train_commands.cpp upkeep_commands.cpp
  vector_commands.cpp)
target_link_libraries(trainyard-cli PRIVATE trainyard_engine CLI11::CLI11 nlohmann_json::nlohmann_json fmt::fmt)
add_dependencies(trainyard-cli trainyard_modules)
# It does no heavy work itself.
target_compile_options(trainyard-cli PRIVATE $<$<CONFIG:Release>:-O1>)
