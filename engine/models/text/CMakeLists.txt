find_package(nlohmann_json 3.11 REQUIRED)
trainyard_engine_part(text
  SOURCES batches.cpp columns.cpp defaults.cpp encoder.cpp examples.cpp family.cpp model.cpp needs.cpp recipe.cpp
          references.cpp retrieval.cpp scoring.cpp task.cpp token_table.cpp trainer.cpp base_model.cpp exports.cpp
  PROTOS settings.proto
  LIBRARIES nlohmann_json::nlohmann_json)
# The last two sources alone include the JSON library, and so are a batch of their own.
set_target_properties(engine_text PROPERTIES UNITY_BUILD_BATCH_SIZE 15)
