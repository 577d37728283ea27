find_package(nlohmann_json 3.11 REQUIRED)
trainyard_engine_part(vision
  SOURCES defaults.cpp encoder.cpp family.cpp full_trainer.cpp head_trainer.cpp linear_head.cpp model.cpp needs.cpp
          preprocessing.cpp recipe.cpp base_model.cpp exports.cpp
  PROTOS settings.proto
  LIBRARIES nlohmann_json::nlohmann_json)
# The last two sources alone include the JSON library, and so are a batch of their own.
set_target_properties(engine_vision PROPERTIES UNITY_BUILD_BATCH_SIZE 9)
# g++ 12 vectorises its loops only at -O3.
set_source_files_properties(linear_head.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
