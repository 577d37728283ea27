find_package(Qt6 6.4 QUIET OPTIONAL_COMPONENTS LinguistTools)
find_package(Python3 COMPONENTS Interpreter)
if(NOT TARGET Qt6::lupdate)
  message(STATUS "Qt Linguist's tools were not found: the window will be in English only")
  return()
endif()

file(GLOB catalogs CONFIGURE_DEPENDS trainyard_*.ts)
set(engine_texts "${CMAKE_CURRENT_BINARY_DIR}/engine_texts.cpp")
add_custom_target(update_translations
  COMMAND "${Python3_EXECUTABLE}" translations/engine_texts.py "${engine_texts}" engine widgets
  COMMAND Qt6::lupdate -locations none -no-obsolete -I . widgets app/desktop "${engine_texts}"
          -ts "${CMAKE_CURRENT_BINARY_DIR}/template.ts" ${catalogs}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  VERBATIM)

if(catalogs)
  set_source_files_properties(${catalogs} PROPERTIES OUTPUT_LOCATION "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/translations")
  # qt_add_translation() would do nothing here, where QT_DEFAULT_MAJOR_VERSION is not set.
  qt6_add_translation(compiled ${catalogs})
  add_custom_target(trainyard_translations DEPENDS ${compiled})
  add_dependencies(trainyard trainyard_translations)
endif()
