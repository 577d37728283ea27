find_package(LibArchive REQUIRED)
find_package(PNG REQUIRED)
find_package(utf8cpp REQUIRED)
trainyard_engine_part(export
  SOURCES csv_writer.cpp embedding.cpp events_writer.cpp map_picture.cpp numpy.cpp output.cpp projector.cpp text_rows.cpp
          word2vec.cpp
  PROTOS events.proto
  LIBRARIES LibArchive::LibArchive PNG::PNG utf8cpp)
