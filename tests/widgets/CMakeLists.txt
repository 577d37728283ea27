trainyard_test(widgets
  SOURCES main.cpp user.cpp click_through_test.cpp datasets_test.cpp parts_test.cpp runs_test.cpp translation_test.cpp
          network_parts_test.cpp network_test.cpp recovery_test.cpp
  LIBRARIES trainyard_widgets
  GPU_CLASSES ClickThroughTest NetworkClickThroughTest)
add_dependencies(test_widgets trainyard-cli)
set_target_properties(test_widgets PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
target_compile_definitions(test_widgets PRIVATE TY_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

add_test(NAME desktop_without_screen
  COMMAND "${CMAKE_COMMAND}" -E env --unset=DISPLAY --unset=WAYLAND_DISPLAY --unset=QT_QPA_PLATFORM $<TARGET_FILE:trainyard>)
set_tests_properties(desktop_without_screen PROPERTIES TIMEOUT 60 PASS_REGULAR_EXPRESSION "or use trainyard-cli")

find_package(Python3 COMPONENTS Interpreter)
if(Python3_Interpreter_FOUND)
  add_test(NAME engine_texts COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/engine_texts_test.py")
endif()
