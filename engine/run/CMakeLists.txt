find_package(fmt REQUIRED)
trainyard_engine_part(run
  SOURCES channel.cpp device_watch.cpp model_table.cpp pacing.cpp planner.cpp run_file.cpp runner.cpp runner_saving.cpp
          snapshots.cpp spec.cpp workbench.cpp workbench_train.cpp
  LIBRARIES fmt::fmt protobuf::libprotobuf)
