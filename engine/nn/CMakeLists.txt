find_library(ONNX_PROTO_LIBRARY onnx_proto REQUIRED)
trainyard_engine_part(nn
  SOURCES array_source.cpp executor.cpp forward_pass.cpp initializers.cpp net_builder.cpp onnx_graph.cpp parameters.cpp
          sparse_rows.cpp task.cpp training.cpp
  LIBRARIES protobuf::libprotobuf ${ONNX_PROTO_LIBRARY})
target_compile_definitions(engine_nn PRIVATE ONNX_ML=1 ONNX_NAMESPACE=onnx)
file(GLOB ops CONFIGURE_DEPENDS ops/*.cpp)
trainyard_engine_part(nn_compiler
  SOURCES compiler/emitter.cpp compiler/fusion.cpp compiler/layout.cpp compiler/lowering.cpp compiler/moves.cpp ${ops})
# Parsing their headers is most of the cost of these files.
set_target_properties(engine_nn engine_nn_compiler PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 10)

trainyard_cpu_module(nn-cpu cpu/attention.cpp cpu/engine.cpp cpu/products.cpp cpu/resampling.cpp)
# Otherwise GCC copies a pack in halves, and the AVX2 load that follows stalls. That makes a layer norm six times slower.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-mmove-max=256 TRAINYARD_HAS_WIDE_MOVES)
if(TRAINYARD_HAS_WIDE_MOVES)
  target_compile_options(trainyard-nn-cpu PRIVATE -mmove-max=256 -mstore-max=256)
endif()

if(TRAINYARD_CUDA)
  find_path(TRAINYARD_CUDNN_INCLUDE_DIR cudnn_graph.h HINTS ${CUDAToolkit_INCLUDE_DIRS})
  find_library(TRAINYARD_CUDNN_LIBRARY cudnn HINTS ${CUDAToolkit_LIBRARY_DIR})
  # packaging/setup.sh puts these headers under build/deps.
  find_path(TRAINYARD_CUDNN_FRONTEND_DIR cudnn_frontend.h HINTS "${PROJECT_SOURCE_DIR}/build/deps/cudnn-frontend/include")
  if(TRAINYARD_CUDNN_INCLUDE_DIR AND TRAINYARD_CUDNN_LIBRARY AND TRAINYARD_CUDNN_FRONTEND_DIR)
    trainyard_cuda_module(nn-cuda
      cuda/attention.cu cuda/convolver.cpp cuda/cudnn_graph.cpp cuda/depthwise.cu cuda/engine.cpp
      cuda/flash_attention.cu cuda/kernels.cu cuda/norm_gradient.cu cuda/small_products.cu cuda/thin.cu
      cuda/tuning_cache.cpp)
    target_include_directories(trainyard-nn-cuda SYSTEM PRIVATE "${TRAINYARD_CUDNN_INCLUDE_DIR}" "${TRAINYARD_CUDNN_FRONTEND_DIR}")
    target_compile_definitions(trainyard-nn-cuda PRIVATE CUDNN_FRONTEND_SKIP_JSON_LIB)
    set_source_files_properties(cuda/cudnn_graph.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_link_libraries(trainyard-nn-cuda PRIVATE "${TRAINYARD_CUDNN_LIBRARY}" CUDA::cublasLt)
  else()
    message(WARNING "cuDNN 9 or cudnn-frontend was not found, so networks will train on the CPU only. "
                    "packaging/setup.sh installs cudnn-frontend.")
  endif()
endif()
