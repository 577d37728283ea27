find_package(nlohmann_json 3.11 REQUIRED)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
trainyard_engine_part(text
  SOURCES batches.cpp columns.cpp defaults.cpp encoder.cpp examples.cpp family.cpp model.cpp needs.cpp recipe.cpp
          references.cpp retrieval.cpp scoring.cpp task.cpp token_table.cpp trainer.cpp base_model.cpp exports.cpp
          feature_columns.cpp feature_family.cpp feature_trainer.cpp features.cpp own_texts.cpp
          background_encoder.cpp table_vectors.cpp text_tokenizer.cpp
  PROTOS settings.proto
  LIBRARIES nlohmann_json::nlohmann_json PkgConfig::XXHASH)
# The first batch is spared the JSON library.
set_target_properties(engine_text PROPERTIES UNITY_BUILD_BATCH_SIZE 15)
