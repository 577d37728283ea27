if(TRAINYARD_CUDA)
  set(driver_source with_cuda.cpp)
else()
  set(driver_source no_cuda.cpp)
endif()
trainyard_engine_part(device
  SOURCES cluster.cpp communicator.cpp devices.cpp faults.cpp host.cpp link.cpp module.cpp self_test.cpp
          nvidia_libraries.cpp thread_communicator.cpp topology.cpp why_no_gpu.cpp ${driver_source}
  LIBRARIES ${CMAKE_DL_LIBS})
set_source_files_properties(nvidia_libraries.cpp PROPERTIES
  COMPILE_DEFINITIONS "TRAINYARD_CUDA_MAJOR=$<IF:$<BOOL:${TRAINYARD_CUDA}>,${CUDAToolkit_VERSION_MAJOR},13>")

# A toolkit installed from wheels lacks this header; packaging/setup.sh then puts it under build/deps.
find_path(TRAINYARD_NVML_INCLUDE_DIR nvml.h
  HINTS ${CUDAToolkit_INCLUDE_DIRS} "${PROJECT_SOURCE_DIR}/build/deps/nvml/nvidia/cu13/include")

if(TRAINYARD_CUDA)
  add_subdirectory(cuda)
endif()

pkg_check_modules(OpenMpi IMPORTED_TARGET ompi-c)
if(OpenMpi_FOUND)
  add_library(trainyard-mpi MODULE mpi/cluster.cpp)
  set_target_properties(trainyard-mpi PROPERTIES PREFIX "")
  target_compile_definitions(trainyard-mpi PRIVATE OMPI_SKIP_MPICXX)
  target_link_libraries(trainyard-mpi PRIVATE trainyard_engine PkgConfig::OpenMpi)
  add_dependencies(trainyard_modules trainyard-mpi)
else()
  message(WARNING "Open MPI was not found, so a run will train on one machine only.")
endif()
