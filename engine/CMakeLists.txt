find_package(utf8cpp REQUIRED)
# Its version 4 has renamed the target.
if(NOT TARGET utf8cpp)
  add_library(utf8cpp ALIAS utf8cpp::utf8cpp)
endif()

add_library(trainyard_engine SHARED)
set_target_properties(trainyard_engine PROPERTIES OUTPUT_NAME trainyard LINKER_LANGUAGE CXX)
target_link_libraries(trainyard_engine PUBLIC trainyard_headers Threads::Threads)

foreach(folder core schema sql data export device snapshot hub nn evaluation transformer workspace family runner models
               service remote)
  add_subdirectory(${folder})
endforeach()
