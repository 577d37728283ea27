# cmake -DSOURCE_DIR=... -DOUTPUT=... -P WriteBuildId.cmake
# Writes the source file that defines kModuleBuildId: a hash of every header and .proto file of the engine that a
# module includes, directly or not. A module's sources are those in a folder where TY_MODULE is used. The file is left
# untouched if the hash is the same, so that nothing is linked again.
cmake_minimum_required(VERSION 3.25)

file(GLOB_RECURSE sources RELATIVE "${SOURCE_DIR}" "${SOURCE_DIR}/engine/*.cpp" "${SOURCE_DIR}/engine/*.cu")
set(pending)
foreach(source IN LISTS sources)
  file(STRINGS "${SOURCE_DIR}/${source}" entry REGEX "^TY_MODULE\\(")
  if(entry)
    cmake_path(GET source PARENT_PATH folder)
    file(GLOB beside RELATIVE "${SOURCE_DIR}" "${SOURCE_DIR}/${folder}/*.cpp" "${SOURCE_DIR}/${folder}/*.cu")
    list(APPEND pending ${beside})
  endif()
endforeach()

set(headers)
while(pending)
  list(POP_FRONT pending file)
  file(STRINGS "${SOURCE_DIR}/${file}" lines REGEX "^(#include|import) \"engine/")
  foreach(line IN LISTS lines)
    string(REGEX MATCH "engine/[^\"]+" header "${line}")
    string(REGEX REPLACE "\\.pb\\.h$" ".proto" header "${header}")
    if(NOT header IN_LIST headers AND EXISTS "${SOURCE_DIR}/${header}")
      list(APPEND headers "${header}")
      list(APPEND pending "${header}")
    endif()
  endforeach()
endwhile()

list(SORT headers)
set(hashes)
foreach(header IN LISTS headers)
  file(SHA256 "${SOURCE_DIR}/${header}" hash)
  string(APPEND hashes "${hash}")
endforeach()
string(SHA256 id "${hashes}")
string(SUBSTRING "${id}" 0 16 id)
file(CONFIGURE OUTPUT "${OUTPUT}" CONTENT [=[
#include <cstdint>
namespace ty {
[[gnu::visibility("hidden")]] extern const uint64_t kModuleBuildId = 0x@id@;
}
]=] @ONLY)
