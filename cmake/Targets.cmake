# trainyard_protos(TARGET FILE...): compiles .proto files into TARGET. "engine/x/y.proto" is included as "engine/x/y.pb.h".
function(trainyard_protos target)
  set(generated "${PROJECT_BINARY_DIR}/generated")
  file(MAKE_DIRECTORY "${generated}")
  foreach(proto IN LISTS ARGN)
    file(RELATIVE_PATH relative "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}/${proto}")
    string(REGEX REPLACE "\\.proto$" ".pb" stem "${generated}/${relative}")
    add_custom_command(
      OUTPUT "${stem}.cc" "${stem}.h"
      COMMAND protobuf::protoc -I "${PROJECT_SOURCE_DIR}" --cpp_out "${generated}" "${relative}"
      DEPENDS "${proto}"
      WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
      VERBATIM)
    set_source_files_properties("${stem}.cc" PROPERTIES COMPILE_OPTIONS "-w" SKIP_UNITY_BUILD_INCLUSION ON)
    target_sources(${target} PRIVATE "${stem}.cc")
    string(MAKE_C_IDENTIFIER "${relative}" id)
    add_custom_target(${id} DEPENDS "${stem}.h")
    add_dependencies(trainyard_generated ${id})
  endforeach()
  target_link_libraries(${target} PRIVATE protobuf::libprotobuf)
endfunction()

# trainyard_engine_part(NAME SOURCES ... [PROTOS ...] [LIBRARIES ...]): one folder of the engine library.
function(trainyard_engine_part name)
  cmake_parse_arguments(PARSE_ARGV 1 part "" "" "SOURCES;PROTOS;LIBRARIES")
  add_library(engine_${name} OBJECT ${part_SOURCES})
  target_link_libraries(engine_${name} PRIVATE trainyard_headers ${part_LIBRARIES})
  if(part_PROTOS)
    trainyard_protos(engine_${name} ${part_PROTOS})
  endif()
  target_link_libraries(trainyard_engine PRIVATE engine_${name})
endfunction()

# trainyard_cpu_module(NAME SOURCE...): a module of CPU kernels, with oneDNN and OpenMP.
function(trainyard_cpu_module name)
  # Debian's oneDNN package asks CMake for OpenCL's headers, which nothing here uses.
  find_library(TRAINYARD_DNNL_LIBRARY dnnl REQUIRED)
  find_package(OpenMP REQUIRED COMPONENTS CXX)
  add_library(trainyard-${name} MODULE ${ARGN})
  set_target_properties(trainyard-${name} PROPERTIES PREFIX "")
  target_compile_options(trainyard-${name} PRIVATE -O3 -fno-math-errno -fno-trapping-math)
  target_link_libraries(trainyard-${name} PRIVATE trainyard_engine "${TRAINYARD_DNNL_LIBRARY}" OpenMP::OpenMP_CXX)
  add_dependencies(trainyard_modules trainyard-${name})
endfunction()

# trainyard_cuda_module(NAME SOURCE...): a module that the engine loads at run time, as "trainyard-NAME.so".
function(trainyard_cuda_module name)
  add_library(trainyard-${name} MODULE ${ARGN})
  set_target_properties(trainyard-${name} PROPERTIES PREFIX "")
  target_link_libraries(trainyard-${name} PRIVATE trainyard_engine CUDA::cudart_static)
  # Without a GPU no test loads the module, so the linker must find what it lacks.
  target_link_options(trainyard-${name} PRIVATE LINKER:--no-undefined)
  add_dependencies(trainyard_modules trainyard-${name})
endfunction()

add_custom_target(trainyard_generated)
add_custom_target(trainyard_modules)
add_library(trainyard_headers INTERFACE)
target_include_directories(trainyard_headers INTERFACE "${PROJECT_SOURCE_DIR}")
target_include_directories(trainyard_headers SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/generated")
add_dependencies(trainyard_headers trainyard_generated)

# The engine and each module link a copy of their own, so a new id costs links and no compilation.
set(build_id_source "${PROJECT_BINARY_DIR}/generated/build_id.cpp")
add_custom_target(trainyard_hash_interfaces
  COMMAND "${CMAKE_COMMAND}" "-DSOURCE_DIR=${PROJECT_SOURCE_DIR}" "-DOUTPUT=${build_id_source}"
          -P "${CMAKE_CURRENT_LIST_DIR}/WriteBuildId.cmake"
  BYPRODUCTS "${build_id_source}"
  VERBATIM)
add_library(trainyard_build_id STATIC "${build_id_source}")
add_dependencies(trainyard_build_id trainyard_hash_interfaces)
target_link_libraries(trainyard_headers INTERFACE trainyard_build_id)
