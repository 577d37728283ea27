# The modules of a made-up machine with four GPUs. A test chooses them through TRAINYARD_MODULES.
set(TRAINYARD_MACHINE_FOLDER "${CMAKE_CURRENT_BINARY_DIR}/modules" CACHE INTERNAL "")
add_custom_target(test_machine)
foreach(module "cuda;GpuDriver;FakeDriver" "nccl;LinkModule;FakeNccl" "graph-cuda;graph::GpuModule;FakeGraphModule")
  list(POP_FRONT module name interface class)
  add_library(fake-${name} MODULE fake_gpus.cpp)
  set_target_properties(fake-${name} PROPERTIES
    PREFIX "" OUTPUT_NAME trainyard-${name} LIBRARY_OUTPUT_DIRECTORY "${TRAINYARD_MACHINE_FOLDER}")
  target_compile_definitions(fake-${name} PRIVATE FAKE_INTERFACE=${interface} FAKE_CLASS=${class})
  target_link_libraries(fake-${name} PRIVATE trainyard_engine)
  add_dependencies(test_machine fake-${name})
endforeach()
