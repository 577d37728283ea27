add_executable(trainyard main.cpp)
target_link_libraries(trainyard PRIVATE trainyard_widgets)
add_dependencies(trainyard trainyard_modules)

add_subdirectory("${PROJECT_SOURCE_DIR}/translations" "${PROJECT_BINARY_DIR}/translations")
