# A fault poisons the process, so this is a program of its own.
trainyard_test(faults SOURCES fault_test.cpp GPU_CLASSES FaultTest)
add_dependencies(test_faults trainyard-cli)
if(TRAINYARD_CUDA)
  trainyard_cuda_module(test-saboteur saboteur.cu)
endif()
