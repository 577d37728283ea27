find_package(ZLIB REQUIRED)
find_package(utf8cpp REQUIRED)
trainyard_engine_part(export
  SOURCES csv_writer.cpp embedding.cpp numpy.cpp text_rows.cpp word2vec.cpp zip_writer.cpp
  LIBRARIES ZLIB::ZLIB utf8cpp)
