trainyard_engine_part(knowledge
  SOURCES completions.cpp defaults.cpp facts.cpp family.cpp graphvite.cpp holdout.cpp model.cpp needs.cpp popularity.cpp
          recipe.cpp stored.cpp trainer.cpp
  PROTOS settings.proto)
trainyard_cpu_module(knowledge-cpu cpu/distances.cpp cpu/module.cpp)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
target_link_libraries(trainyard-knowledge-cpu PRIVATE PkgConfig::Highway)
# Highway compiles this file once for each instruction set, by including it again.
set_source_files_properties(cpu/distances.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(TRAINYARD_CUDA)
  trainyard_cuda_module(knowledge-cuda cuda/module.cu cuda/sort.cu)
  target_link_libraries(trainyard-knowledge-cuda PRIVATE CUDA::cublasLt)
endif()
