find_package(CURL 7.85 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
pkg_check_modules(NETTLE REQUIRED IMPORTED_TARGET nettle)
pkg_check_modules(PCRE2 REQUIRED IMPORTED_TARGET libpcre2-8>=10.40)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
trainyard_engine_part(hub
  SOURCES cache.cpp client.cpp download.cpp environment.cpp folder_origin.cpp hashes.cpp hub_origin.cpp json.cpp
          model_config.cpp offered_models.cpp repository.cpp safetensors.cpp
  LIBRARIES fmt::fmt nlohmann_json::nlohmann_json PkgConfig::NETTLE)
trainyard_engine_part(tokens
  SOURCES tokenizer.cpp tokenizer_json.cpp tokens/added_tokens.cpp tokens/bpe.cpp tokens/characters.cpp
          tokens/charsmap.cpp tokens/normalizer.cpp tokens/post_processor.cpp tokens/pre_tokenizer.cpp tokens/regex.cpp
          tokens/subword_model.cpp tokens/trie.cpp tokens/unigram.cpp tokens/word_piece.cpp
  LIBRARIES fmt::fmt nlohmann_json::nlohmann_json PkgConfig::NETTLE PkgConfig::PCRE2 PkgConfig::UTF8PROC utf8cpp)

add_library(trainyard-curl MODULE curl/module.cpp)
set_target_properties(trainyard-curl PROPERTIES PREFIX "")
target_link_libraries(trainyard-curl PRIVATE trainyard_engine CURL::libcurl)
add_dependencies(trainyard_modules trainyard-curl)
