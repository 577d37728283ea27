trainyard_test(widgets
  SOURCES main.cpp user.cpp click_through_test.cpp datasets_test.cpp parts_test.cpp runs_test.cpp translation_test.cpp
  LIBRARIES trainyard_widgets)
set_target_properties(test_widgets PROPERTIES UNITY_BUILD ON)

# An entry of its own, so that a machine with no GPU reports it as skipped.
add_test(NAME widgets_gpu COMMAND test_widgets ClickThroughTest does_the_whole_job:gpu)
set_tests_properties(widgets_gpu PROPERTIES
  TIMEOUT 600 ENVIRONMENT QT_QPA_PLATFORM=offscreen SKIP_REGULAR_EXPRESSION "SKIP +: ")

find_package(Python3 COMPONENTS Interpreter)
if(Python3_Interpreter_FOUND)
  add_test(NAME engine_texts COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/engine_texts_test.py")
endif()
