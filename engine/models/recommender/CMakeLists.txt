trainyard_engine_part(recommender
  SOURCES audience.cpp family.cpp holdout.cpp later_rows.cpp model.cpp needs.cpp recipe.cpp recommend.cpp scoring.cpp
          search.cpp stored.cpp trainer.cpp weights.cpp
  PROTOS settings.proto)
trainyard_cpu_module(recommender-cpu cpu/gradient.cpp cpu/module.cpp)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
target_link_libraries(trainyard-recommender-cpu PRIVATE PkgConfig::Highway)
# Highway compiles this file once for each instruction set, by including it again.
set_source_files_properties(cpu/gradient.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(TRAINYARD_CUDA)
  trainyard_cuda_module(recommender-cuda cuda/module.cu)
  target_link_libraries(trainyard-recommender-cuda PRIVATE CUDA::cublasLt)
endif()
