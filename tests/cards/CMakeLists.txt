# Makes the GPU modules of this build pretend to run on an older card. See run.sh.

# A module takes only those files of this library whose calls it makes, so it needs no further NVIDIA library.
add_library(test_card STATIC blas.cpp runtime.cpp)
set_target_properties(test_card PROPERTIES UNITY_BUILD OFF)
target_compile_definitions(test_card PRIVATE TRAINYARD_TEST_CARD=${TRAINYARD_TEST_CARD})
target_link_libraries(test_card PRIVATE trainyard_headers CUDA::cudart_static)
if(TARGET trainyard-nn-cuda)
  target_sources(test_card PRIVATE cudnn.cpp)
  target_include_directories(test_card SYSTEM PRIVATE "${TRAINYARD_CUDNN_INCLUDE_DIR}")
endif()
foreach(call cudaGetDeviceProperties cudaGetDeviceProperties_v2 cudaDeviceGetAttribute cudaFuncSetAttribute
             cudaOccupancyMaxActiveBlocksPerMultiprocessor cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
             cublasLtMatrixLayoutInit_internal cublasLtMatmulDescInit_internal cudnnBackendSetAttribute)
  target_link_options(test_card INTERFACE LINKER:--wrap=${call})
endforeach()

get_target_property(modules trainyard_modules MANUALLY_ADDED_DEPENDENCIES)
list(FILTER modules INCLUDE REGEX "-cuda$")
foreach(module IN LISTS modules)
  target_link_libraries(${module} PRIVATE test_card)
endforeach()

add_executable(check_card check_card.cu)
target_compile_definitions(check_card PRIVATE TRAINYARD_TEST_CARD=${TRAINYARD_TEST_CARD})
target_link_libraries(check_card PRIVATE trainyard_engine test_card CUDA::cublasLt)
add_dependencies(check_card trainyard_modules)
