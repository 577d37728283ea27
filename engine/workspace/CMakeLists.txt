find_package(fmt REQUIRED)
find_package(SQLite3 REQUIRED)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
trainyard_engine_part(workspace
  SOURCES access.cpp catalog.cpp database.cpp dataset_files.cpp dataset_index.cpp draft.cpp line_file.cpp naming.cpp
          owner_mailbox.cpp queue_marks.cpp rereading.cpp run_files.cpp run_folder.cpp run_index.cpp run_owner.cpp
          run_removal.cpp snapshot_places.cpp upgrade.cpp workspace_lock.cpp
  PROTOS dataset.proto run.proto
  LIBRARIES fmt::fmt PkgConfig::XXHASH SQLite::SQLite3)
