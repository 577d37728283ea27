find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
trainyard_engine_part(run
  SOURCES channel.cpp child_process.cpp comparison.cpp crew.cpp device_watch.cpp diagnostics.cpp divergence.cpp
          fresh_process.cpp launch_script.cpp model_context.cpp old_workspace.cpp pacing.cpp planner.cpp queue.cpp
          rank_watch.cpp report.cpp report_page.cpp resources.cpp runner.cpp runner_judging.cpp runner_recovery.cpp
          runner_saving.cpp saver.cpp side_by_side.cpp snapshots.cpp sweep.cpp workbench.cpp workbench_compare.cpp
          workbench_disk.cpp workbench_export.cpp workbench_maps.cpp workbench_snapshots.cpp workbench_sweeps.cpp
          workbench_train.cpp worker.cpp worker_channel.cpp
  PROTOS worker.proto
  LIBRARIES fmt::fmt nlohmann_json::nlohmann_json protobuf::libprotobuf)
