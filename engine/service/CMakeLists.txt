find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
trainyard_engine_part(service
  SOURCES datasets.cpp devices.cpp lists.cpp messages.cpp models.cpp plans.cpp point_set.cpp process.cpp reports.cpp runs.cpp
          internal/local_scheduler.cpp services.cpp snapshots.cpp storage.cpp sweeps.cpp training.cpp vectors.cpp internal/backend.cpp
          internal/child_process.cpp internal/comparison.cpp internal/convert.cpp internal/data_check.cpp
          internal/bases.cpp internal/diagnostics.cpp internal/find_data.cpp
          internal/import_options.cpp internal/launch_script.cpp internal/new_runs.cpp
          internal/old_workspace.cpp internal/outputs.cpp internal/placement.cpp internal/report_page.cpp
          internal/restore.cpp internal/results.cpp internal/run_reader.cpp internal/sweep_points.cpp
          internal/sweep_winner.cpp internal/later_data.cpp internal/open_model.cpp internal/titles.cpp
          internal/train_here.cpp internal/train_run.cpp internal/worker.cpp internal/worker_channel.cpp
          internal/workspace.cpp
          internal/slurm/commands.cpp internal/slurm/in_job.cpp internal/slurm/job_file.cpp internal/slurm/job_plan.cpp
          internal/slurm/jobs.cpp internal/slurm/partitions.cpp internal/slurm/queue.cpp internal/slurm/script.cpp
          internal/slurm/selection.cpp internal/slurm/supervisor.cpp
          prediction_summary.cpp predictions.cpp results.cpp sample_table.cpp scored_set.cpp internal/assessment.cpp
          internal/data_rows.cpp internal/kept_evaluations.cpp internal/metric_meanings.cpp
          internal/prediction_table.cpp
          guide.cpp internal/data_use.cpp internal/open_run_file.cpp
          checks.cpp point_column.cpp internal/finding_tables.cpp internal/point_columns.cpp internal/table_join.cpp
          internal/content_hash.cpp internal/memory_data.cpp internal/uploads.cpp internal/write_samples.cpp
          compare_entries.cpp
  PROTOS common.proto datasets.proto lists.proto machine.proto plans.proto results.proto runs.proto snapshots.proto
         training.proto evaluations.proto guide.proto internal/worker.proto internal/slurm/job.proto
  LIBRARIES PkgConfig::XXHASH fmt::fmt nlohmann_json::nlohmann_json protobuf::libprotobuf)
# The services' messages are part of the engine's interface.
target_link_libraries(trainyard_engine PUBLIC protobuf::libprotobuf)
