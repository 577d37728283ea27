find_package(fmt REQUIRED)
find_package(SQLite3 REQUIRED)
trainyard_engine_part(workspace
  SOURCES catalog.cpp database.cpp draft.cpp line_file.cpp naming.cpp owner_desk.cpp run_files.cpp run_folder.cpp
          run_index.cpp run_owner.cpp
  PROTOS run.proto
  LIBRARIES fmt::fmt SQLite::SQLite3)
