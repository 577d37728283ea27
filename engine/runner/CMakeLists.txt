find_package(fmt REQUIRED)
trainyard_engine_part(runner
  SOURCES channel.cpp device_watch.cpp divergence.cpp early_stopping.cpp journal.cpp pacing.cpp planner.cpp probe_pacer.cpp
          rank_group.cpp rank_watch.cpp recovery.cpp resources.cpp runner.cpp saver.cpp snapshots.cpp snapshotter.cpp
  LIBRARIES fmt::fmt protobuf::libprotobuf)
