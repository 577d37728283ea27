trainyard_test(run
  SOURCES declarations_test.cpp divergence_test.cpp fake_family.cpp keeping_test.cpp pacing_test.cpp planner_test.cpp
          queue_test.cpp rank_watch_test.cpp results_test.cpp run_file_test.cpp runner_test.cpp runner_failure_test.cpp
          runs_test.cpp saving_test.cpp trees_plan_test.cpp upgrade_test.cpp scheduler_test.cpp)
target_compile_definitions(test_run PRIVATE TY_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
trainyard_protos(test_run fake.proto)
