trainyard_engine_part(projection
  SOURCES affinities.cpp curve.cpp family.cpp inputs.cpp model.cpp needs.cpp neighbours.cpp trainer.cpp
  PROTOS settings.proto)
trainyard_cpu_module(projection-cpu cpu/module.cpp)
if(TRAINYARD_CUDA)
  trainyard_cuda_module(projection-cuda cuda/module.cu)
  target_link_libraries(trainyard-projection-cuda PRIVATE CUDA::cublasLt)
endif()
