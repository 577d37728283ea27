pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
trainyard_engine_part(graph
  SOURCES alias.cpp block_tables.cpp defaults.cpp family.cpp graphvite.cpp holdout.cpp links.cpp model.cpp needs.cpp
          rotated_tables.cpp rotation.cpp shared_tables.cpp trainer.cpp training_graph.cpp warm_start_rows.cpp
          cpu/backend.cpp cpu/slots.cpp cpu/update.cpp cpu/walks.cpp
  PROTOS settings.proto
  LIBRARIES PkgConfig::Highway)
# Highway compiles this file once for each instruction set, by including it again.
set_source_files_properties(cpu/update.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_subdirectory(evaluation)
add_subdirectory(proposals)

if(TRAINYARD_CUDA)
  trainyard_cuda_module(graph-cuda cuda/backend.cpp cuda/half_tables.cpp cuda/sample.cu cuda/slots.cpp cuda/tables.cu cuda/update.cu)
endif()
