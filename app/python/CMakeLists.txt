# The package reads the services' messages from this file, beside the program. So it has no generated code, which would
# tie it to one release of protobuf.
file(GLOB protos CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
  "${PROJECT_SOURCE_DIR}/engine/service/*.proto" "${PROJECT_SOURCE_DIR}/engine/remote/*.proto")
list(TRANSFORM protos PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE proto_paths)
set(descriptors "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/trainyard-services.binpb")
add_custom_command(
  OUTPUT "${descriptors}"
  COMMAND protobuf::protoc -I . --include_imports "--descriptor_set_out=${descriptors}" ${protos}
  DEPENDS ${proto_paths}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  VERBATIM)
add_custom_target(trainyard_descriptors DEPENDS "${descriptors}")
add_dependencies(trainyard-cli trainyard_descriptors)
install(FILES "${descriptors}" DESTINATION lib/trainyard)
