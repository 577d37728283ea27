trainyard_test(run
  SOURCES divergence_test.cpp fake_family.cpp keeping_test.cpp pacing_test.cpp planner_test.cpp queue_test.cpp
          results_test.cpp run_file_test.cpp runner_test.cpp runner_failure_test.cpp saving_test.cpp trees_plan_test.cpp workbench_test.cpp)
trainyard_protos(test_run fake.proto)
