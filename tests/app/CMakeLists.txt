trainyard_test(cli
  SOURCES program.cpp compare_test.cpp control_test.cpp data_test.cpp graph_cases_test.cpp graphvite_test.cpp machines_test.cpp network_cases_test.cpp
          old_workspace_test.cpp recovery_test.cpp sweep_test.cpp train_test.cpp trees_test.cpp upkeep_test.cpp
          usage_test.cpp vectors_test.cpp
  LIBRARIES test_writers
  GPU_CLASSES ControlTest GraphCasesTest MachinesTest NetworkCasesTest SweepTest TreesTest VectorsTest)
target_compile_definitions(test_cli PRIVATE
  TY_CLI_PROGRAM="$<TARGET_FILE:trainyard-cli>" TY_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
add_dependencies(test_cli trainyard-cli)

# The set-up script installs both Python and XGBoost's package for it.
add_test(NAME xgboost_oracle
  COMMAND "${PROJECT_SOURCE_DIR}/build/venv/bin/python" "${PROJECT_SOURCE_DIR}/tests/benchmarks/xgboost_oracle.py"
          --program $<TARGET_FILE:trainyard-cli>)
set_tests_properties(xgboost_oracle PROPERTIES
  TIMEOUT 600 ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/build/deps/xgboost;PYTHONDONTWRITEBYTECODE=1")
