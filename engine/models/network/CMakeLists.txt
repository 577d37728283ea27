trainyard_engine_part(network_settings PROTOS settings.proto)
trainyard_engine_part(network
  SOURCES defaults.cpp draws.cpp exports.cpp family.cpp feeder.cpp fillers.cpp input_statistics.cpp machine.cpp model.cpp
          needs.cpp recipe.cpp rig.cpp schedule.cpp scoring.cpp step.cpp stored.cpp trainer.cpp
  LIBRARIES protobuf::libprotobuf)
trainyard_engine_part(network_program
  SOURCES program/builder.cpp program/layers.cpp program/layout.cpp program/losses.cpp program/moves.cpp
          program/parameters.cpp program/passes.cpp program/program.cpp)
# Parsing their headers is most of the cost of these files.
set_target_properties(engine_network engine_network_program PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
add_subdirectory(caffe)
add_subdirectory(exchange)
add_subdirectory(tables)

trainyard_cpu_module(network-cpu cpu/engine.cpp cpu/products.cpp cpu/resampling.cpp)

if(TRAINYARD_CUDA)
  find_path(TRAINYARD_CUDNN_INCLUDE_DIR cudnn_graph.h HINTS ${CUDAToolkit_INCLUDE_DIRS})
  find_library(TRAINYARD_CUDNN_LIBRARY cudnn HINTS ${CUDAToolkit_LIBRARY_DIR})
  if(TRAINYARD_CUDNN_INCLUDE_DIR AND TRAINYARD_CUDNN_LIBRARY)
    trainyard_cuda_module(network-cuda
      cuda/convolver.cpp cuda/cudnn_graph.cpp cuda/depthwise.cu cuda/engine.cpp cuda/kernels.cu cuda/multiplier.cpp
      cuda/small_products.cu cuda/thin.cu cuda/tuning_cache.cpp)
    target_include_directories(trainyard-network-cuda SYSTEM PRIVATE "${TRAINYARD_CUDNN_INCLUDE_DIR}")
    target_link_libraries(trainyard-network-cuda PRIVATE "${TRAINYARD_CUDNN_LIBRARY}" CUDA::cublasLt)
  else()
    message(WARNING "cuDNN 9 was not found, so networks will train on the CPU only.")
  endif()
endif()
