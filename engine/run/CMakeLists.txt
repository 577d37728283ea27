find_package(fmt REQUIRED)
trainyard_engine_part(run
  SOURCES channel.cpp class_report.cpp device_watch.cpp model_context.cpp model_table.cpp pacing.cpp planner.cpp
          run_file.cpp runner.cpp runner_saving.cpp snapshots.cpp spec.cpp workbench.cpp workbench_export.cpp
          workbench_train.cpp
  PROTOS class_report.proto
  LIBRARIES fmt::fmt protobuf::libprotobuf)
