find_package(nlohmann_json 3.11 REQUIRED)
find_package(ZLIB REQUIRED)
trainyard_test(widgets
  SOURCES main.cpp user.cpp click_through_test.cpp datasets_test.cpp parts_test.cpp runs_test.cpp translation_test.cpp
          explorer_test.cpp machine_test.cpp network_parts_test.cpp network_test.cpp recovery_test.cpp trees_test.cpp
          compare_test.cpp desktop_bus_test.cpp habits_test.cpp inspection.cpp run_form_test.cpp tour_test.cpp
          results_test.cpp scored_samples_test.cpp map_tools_test.cpp server_test.cpp job_test.cpp
          text_test.cpp ../engine/hub/fake_hub.cpp
          getting_about_test.cpp goals_test.cpp first_answer_test.cpp ../engine/transformer/tiny_models.cpp
  LIBRARIES trainyard_widgets nlohmann_json::nlohmann_json ZLIB::ZLIB
  GPU_CLASSES ClickThroughTest NetworkClickThroughTest)
add_dependencies(test_widgets trainyard-cli)
if(TARGET trainyard_translations)
  add_dependencies(test_widgets trainyard_translations)
endif()
set_target_properties(test_widgets PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
target_compile_definitions(test_widgets PRIVATE
  TY_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" TRAINYARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_test(NAME widgets_at_high_dpi COMMAND test_widgets TourTest every_page_fits_and_works_by_keyboard:en)
set_tests_properties(widgets_at_high_dpi PROPERTIES TIMEOUT 600 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=1.5")

add_executable(pan_map ../benchmarks/pan_map.cpp)
target_link_libraries(pan_map PRIVATE trainyard_widgets)
add_executable(explore_map ../benchmarks/explore_map.cpp)
target_link_libraries(explore_map PRIVATE trainyard_widgets Qt6::Test)

find_package(fmt REQUIRED)
add_executable(busy_window ../benchmarks/busy_window.cpp main.cpp)
add_executable(window_cost ../benchmarks/window_cost.cpp main.cpp user.cpp)
add_executable(remote_window ../benchmarks/remote_window.cpp user.cpp ../engine/hub/fake_hub.cpp
               ../engine/transformer/tiny_models.cpp)
target_link_libraries(remote_window PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)
target_compile_definitions(remote_window PRIVATE
  TY_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" TRAINYARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(remote_window trainyard-cli)
foreach(benchmark busy_window window_cost remote_window)
  set_target_properties(${benchmark} PROPERTIES AUTOMOC ON UNITY_BUILD ON)
  target_link_libraries(${benchmark} PRIVATE test_support trainyard_widgets fmt::fmt)
  add_dependencies(${benchmark} trainyard_modules)
endforeach()

add_test(NAME desktop_without_screen
  COMMAND "${CMAKE_COMMAND}" -E env --unset=DISPLAY --unset=WAYLAND_DISPLAY --unset=QT_QPA_PLATFORM $<TARGET_FILE:trainyard>)
set_tests_properties(desktop_without_screen PROPERTIES TIMEOUT 60 PASS_REGULAR_EXPRESSION "or use trainyard-cli")

find_package(Python3 COMPONENTS Interpreter)
if(Python3_Interpreter_FOUND)
  add_test(NAME engine_texts COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/engine_texts_test.py")
  add_test(NAME catalogs COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/catalogs_test.py")
endif()

# MachineTest runs only here, with the made-up machine's modules in place of the real ones.
if(TRAINYARD_CUDA)
  set(machine "${TRAINYARD_MACHINE_FOLDER}")
  add_dependencies(test_widgets test_machine)
  add_test(NAME widgets_on_four_gpus COMMAND test_widgets MachineTest)
  set_tests_properties(widgets_on_four_gpus PROPERTIES
    TIMEOUT 600 ENVIRONMENT "TRAINYARD_MODULES=${machine};TRAINYARD_FAKE_HOG=${machine}/hog")
endif()
