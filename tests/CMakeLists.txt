find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# trainyard_test(NAME SOURCES ... [LIBRARIES ...] [GPU_CLASSES ...]): one test program, which runs each class registered
# with TY_TEST. The GPU rows of each of GPU_CLASSES are a test of their own, reported as skipped where there is no GPU.
function(trainyard_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES;GPU_CLASSES")
  add_executable(test_${name} ${test_SOURCES})
  set_target_properties(test_${name} PROPERTIES AUTOMOC ON)
  target_link_libraries(test_${name} PRIVATE test_support ${test_LIBRARIES})
  add_dependencies(test_${name} trainyard_modules)
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 1200 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;TRAINYARD_TEST_DEVICE=cpu")
  foreach(class IN LISTS test_GPU_CLASSES)
    add_test(NAME ${name}_gpu_${class} COMMAND test_${name} ${class})
    set_tests_properties(${name}_gpu_${class} PROPERTIES
      TIMEOUT 1200 ENVIRONMENT TRAINYARD_TEST_DEVICE=gpu SKIP_REGULAR_EXPRESSION "Totals: [0-9]+ passed, 0 failed, [1-9]")
  endforeach()
endfunction()

# In a batch every source is an included file, which this warning takes for a header.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>")
# Optimising the tests takes far longer than it saves.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-O0>")
add_subdirectory(support)
file(GLOB lists CONFIGURE_DEPENDS engine/*/CMakeLists.txt app/CMakeLists.txt benchmarks/CMakeLists.txt fuzz/CMakeLists.txt
  oracles/CMakeLists.txt python/CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
add_test(NAME setup
  COMMAND "${PROJECT_SOURCE_DIR}/build/venv/bin/python" "${CMAKE_CURRENT_SOURCE_DIR}/packages/setup_test.py")
if(TRAINYARD_TEST_CARD)
  add_subdirectory(cards)
endif()
if(TRAINYARD_DESKTOP)
  add_subdirectory(widgets)
endif()
