find_package(LibArchive REQUIRED)
find_package(PNG REQUIRED)
trainyard_engine_part(export
  SOURCES embedding.cpp events_writer.cpp map_picture.cpp model_folder.cpp numpy.cpp output.cpp parquet_spool.cpp
          projector.cpp row_writer.cpp text_rows.cpp word2vec.cpp
  PROTOS events.proto
  LIBRARIES LibArchive::LibArchive PNG::PNG utf8cpp)
