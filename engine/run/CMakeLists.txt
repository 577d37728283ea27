find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET GLOBAL yaml-cpp)
trainyard_engine_part(run
  SOURCES channel.cpp child_process.cpp class_report.cpp comparison.cpp crew.cpp device_watch.cpp diagnostics.cpp
          divergence.cpp explanation.cpp fresh_process.cpp graphvite_file.cpp launch_script.cpp model_context.cpp
          model_table.cpp old_workspace.cpp pacing.cpp planner.cpp point_shapes.cpp points.cpp queue.cpp rank_watch.cpp
          report.cpp report_page.cpp resources.cpp run_file.cpp runner.cpp runner_judging.cpp runner_recovery.cpp
          runner_saving.cpp saver.cpp side_by_side.cpp snapshots.cpp spec.cpp sweep.cpp warm_start.cpp workbench.cpp
          workbench_compare.cpp workbench_disk.cpp workbench_export.cpp workbench_maps.cpp workbench_snapshots.cpp
          workbench_sweeps.cpp workbench_train.cpp worker.cpp worker_channel.cpp
  PROTOS class_report.proto explanation.proto worker.proto
  LIBRARIES fmt::fmt nlohmann_json::nlohmann_json PkgConfig::Yaml protobuf::libprotobuf)
