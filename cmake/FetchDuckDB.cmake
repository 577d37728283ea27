# Puts DuckDB, which reads tables, into build/deps/duckdb. Run it as a script: cmake -P cmake/FetchDuckDB.cmake
# The packages are conda-forge's. 1.3.0 is its last build that runs on Debian 12's libstdc++. That one has no package of
# headers; the calls that we make are the same in 1.0.0's.
cmake_minimum_required(VERSION 3.25)

set(channel https://conda.anaconda.org/conda-forge/linux-64)
set(packages libduckdb-1.3.0-hc6c81aa_1 libduckdb-devel-1.0.0-he02047a_2 icu-75.1-he02047a_0)
set(checksums
  e981b5b041c2f43b4c2e5c6c1ceaa166c3be3e2b7919f75104d6bd32f10a7b5f
  688c256b7c92b221088c8f5a1657e2ec53b743c748efbde9ace65eabd4218162
  71e750d509f5fa3421087ba88ef9a7b9be11c53174af3aa4d06aff4c18b38e8e)
set(kept include/duckdb.h lib/libduckdb.so lib/libicudata.so.75 lib/libicui18n.so.75 lib/libicuuc.so.75)

cmake_path(SET destination NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../build/deps/duckdb")
if(EXISTS "${destination}/packages")
  file(READ "${destination}/packages" present)
  if(present STREQUAL packages)
    return()
  endif()
endif()

cmake_host_system_information(RESULT processor QUERY OS_PLATFORM)
if(NOT processor STREQUAL "x86_64")
  message(NOTICE "DuckDB is fetched only for x86-64, so this build reads no tables. See docs/tables.md.")
  return()
endif()

set(downloads "$ENV{HOME}/.cache/trainyard/downloads")
if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(downloads "$ENV{XDG_CACHE_HOME}/trainyard/downloads")
endif()
file(LOCK "${downloads}" DIRECTORY)

message(NOTICE "Installing DuckDB into build/deps")
set(work "${destination}.partial")
file(REMOVE_RECURSE "${work}")
foreach(package checksum IN ZIP_LISTS packages checksums)
  set(archive "${downloads}/${package}.conda")
  set(found "")
  if(EXISTS "${archive}")
    file(SHA256 "${archive}" found)
  endif()
  if(NOT found STREQUAL checksum)
    file(DOWNLOAD "${channel}/${package}.conda" "${archive}" TLS_VERIFY ON INACTIVITY_TIMEOUT 120 STATUS status)
    file(SHA256 "${archive}" found)
    if(NOT found STREQUAL checksum)
      file(REMOVE "${archive}")
      message(FATAL_ERROR "${channel}/${package}.conda did not arrive with its checksum (download: ${status}).")
    endif()
  endif()
  file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${work}")
  file(ARCHIVE_EXTRACT INPUT "${work}/pkg-${package}.tar.zst" DESTINATION "${work}")
endforeach()

file(REMOVE_RECURSE "${destination}")
file(MAKE_DIRECTORY "${destination}")
foreach(name IN LISTS kept)
  file(REAL_PATH "${work}/${name}" real)
  cmake_path(GET name FILENAME name)
  file(RENAME "${real}" "${destination}/${name}")
endforeach()
file(REMOVE_RECURSE "${work}")
file(WRITE "${destination}/packages" "${packages}")
