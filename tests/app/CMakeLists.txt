trainyard_test(cli
  SOURCES program.cpp best_model_test.cpp changed_source_test.cpp compare_test.cpp control_test.cpp data_test.cpp
          exposure_test.cpp foreign_files_test.cpp full_disk_test.cpp graph_cases_test.cpp graphvite_test.cpp
          hang_test.cpp kept_snapshots_test.cpp machines_test.cpp network_cases_test.cpp old_workspace_test.cpp
          oversized_test.cpp races_test.cpp recovery_test.cpp scores_test.cpp sweep_test.cpp text_test.cpp
          train_test.cpp trees_test.cpp upkeep_test.cpp usage_test.cpp vectors_test.cpp lists_test.cpp
          improve_test.cpp check_test.cpp host_test.cpp slurm_test.cpp
  LIBRARIES test_writers xxhash
  GPU_CLASSES BestModelTest ControlTest GraphCasesTest MachinesTest NetworkCasesTest ScoresTest SweepTest TextTest
              ListsTest TreesTest VectorsTest)
target_compile_definitions(test_cli PRIVATE
  TY_CLI_PROGRAM="$<TARGET_FILE:trainyard-cli>" TY_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
  TY_MACHINE_FOLDER="$<$<BOOL:${TRAINYARD_CUDA}>:${TRAINYARD_MACHINE_FOLDER}>")
add_dependencies(test_cli trainyard-cli test_machine)

add_test(NAME stress
  COMMAND "${PROJECT_SOURCE_DIR}/build/venv/bin/python" "${CMAKE_CURRENT_SOURCE_DIR}/stress.py"
          --program $<TARGET_FILE:trainyard-cli>)
set_tests_properties(stress PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77)

add_test(NAME cut_links
  COMMAND "${PROJECT_SOURCE_DIR}/build/venv/bin/python" "${CMAKE_CURRENT_SOURCE_DIR}/cut_links.py"
          --program $<TARGET_FILE:trainyard-cli>)
set_tests_properties(cut_links PROPERTIES TIMEOUT 1200 SKIP_RETURN_CODE 77)

add_test(NAME real_slurm
  COMMAND "${PROJECT_SOURCE_DIR}/build/venv/bin/python" "${CMAKE_CURRENT_SOURCE_DIR}/real_slurm.py"
          --program $<TARGET_FILE:trainyard-cli>)
set_tests_properties(real_slurm PROPERTIES TIMEOUT 1200 SKIP_RETURN_CODE 77)
