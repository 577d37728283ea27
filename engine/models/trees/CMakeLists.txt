find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
trainyard_engine_part(trees
  SOURCES defaults.cpp explain.cpp exports.cpp family.cpp fold_trees.cpp layout.cpp learner.cpp model.cpp needs.cpp rows.cpp
          scoring.cpp split.cpp task.cpp trainer.cpp
          xgboost/booster.cpp xgboost/collective.cpp xgboost/library.cpp xgboost/matrix.cpp
  PROTOS layout.proto settings.proto
  LIBRARIES fmt::fmt nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
set_target_properties(engine_trees PROPERTIES UNITY_BUILD_BATCH_SIZE 18)

set(TRAINYARD_XGBOOST_LIBRARY "${PROJECT_SOURCE_DIR}/build/deps/xgboost/xgboost/lib/libxgboost.so" CACHE FILEPATH
  "libxgboost 3.2 or later; packaging/setup.sh installs the default one")
# The engine loads it from beside itself, at the first run of trees. It need not exist yet.
file(MAKE_DIRECTORY "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}")
file(CREATE_LINK "${TRAINYARD_XGBOOST_LIBRARY}" "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/libxgboost.so" SYMBOLIC)
