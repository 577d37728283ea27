trainyard_test(widgets
  SOURCES main.cpp user.cpp click_through_test.cpp datasets_test.cpp parts_test.cpp runs_test.cpp translation_test.cpp
  LIBRARIES trainyard_widgets
  GPU_CLASSES ClickThroughTest)
set_target_properties(test_widgets PROPERTIES UNITY_BUILD ON)

find_package(Python3 COMPONENTS Interpreter)
if(Python3_Interpreter_FOUND)
  add_test(NAME engine_texts COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/engine_texts_test.py")
endif()
