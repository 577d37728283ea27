set(TRAINYARD_DUCKDB_DIR "${PROJECT_SOURCE_DIR}/build/deps/duckdb" CACHE PATH
  "A folder with duckdb.h and libduckdb.so; cmake/FetchDuckDB.cmake fills the default one")
file(GLOB duckdb_libraries CONFIGURE_DEPENDS "${TRAINYARD_DUCKDB_DIR}/lib*.so*")
if(duckdb_libraries AND EXISTS "${TRAINYARD_DUCKDB_DIR}/duckdb.h")
  set(query_source with_duckdb.cpp)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${TRAINYARD_DUCKDB_DIR}")
  # The engine loads it from beside itself, at the first table.
  file(MAKE_DIRECTORY "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/duckdb")
  foreach(library IN LISTS duckdb_libraries)
    cmake_path(GET library FILENAME name)
    file(CREATE_LINK "${library}" "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/duckdb/${name}" COPY_ON_ERROR)
  endforeach()
else()
  set(query_source no_duckdb.cpp)
  message(STATUS "DuckDB was not found: this build neither reads nor writes Parquet")
endif()

trainyard_engine_part(sql SOURCES ${query_source} LIBRARIES ${CMAKE_DL_LIBS})
target_include_directories(engine_sql SYSTEM PRIVATE "${TRAINYARD_DUCKDB_DIR}")
