if(TRAINYARD_CUDA)
  set(driver_source with_cuda.cpp)
else()
  set(driver_source no_cuda.cpp)
endif()
trainyard_engine_part(device
  SOURCES devices.cpp faults.cpp host.cpp module.cpp why_no_gpu.cpp ${driver_source}
  LIBRARIES ${CMAKE_DL_LIBS})

# A toolkit installed from wheels lacks this header; packaging/setup.sh then puts it under build/deps.
find_path(TRAINYARD_NVML_INCLUDE_DIR nvml.h
  HINTS ${CUDAToolkit_INCLUDE_DIRS} "${PROJECT_SOURCE_DIR}/build/deps/nvml/nvidia/cu13/include")

if(TRAINYARD_CUDA)
  add_subdirectory(cuda)
endif()
