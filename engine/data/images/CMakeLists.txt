find_package(LibArchive REQUIRED)
find_package(GIF REQUIRED)
find_package(PNG REQUIRED)
find_library(LEVELDB_LIBRARY leveldb REQUIRED)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET libturbojpeg libtiff-4>=4.5 libwebpdemux libwebp stb)
trainyard_engine_part(images
  SOURCES
    cache.cpp duplicates.cpp file_names.cpp import.cpp kind.cpp labels.cpp preview.cpp profile.cpp stored_set.cpp
    lists/label_columns.cpp lists/label_table.cpp lists/list.cpp lists/picture_finder.cpp lists/tables_of_folder.cpp
    lists/tags.cpp
    pictures/bmp.cpp pictures/gif.cpp pictures/jpeg.cpp pictures/orientation.cpp pictures/picture.cpp pictures/png.cpp
    pictures/resample.cpp pictures/resize.cpp pictures/tiff.cpp pictures/tones.cpp pictures/webp.cpp
    sources/array_reader.cpp sources/array_streams.cpp sources/arrays.cpp sources/cifar.cpp sources/datums.cpp
    sources/folders.cpp sources/leveldb.cpp sources/links.cpp sources/lmdb.cpp sources/source.cpp
  PROTOS sources/datum.proto
  LIBRARIES ${LEVELDB_LIBRARY} LibArchive::LibArchive GIF::GIF PkgConfig::CODECS PkgConfig::XXHASH PNG::PNG ZLIB::ZLIB
            utf8cpp)
# g++ 12 vectorises these loops only at -O3.
set_source_files_properties(pictures/resample.cpp pictures/resize.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
