find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets DBus Svg PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)

# The manual is built into the program, so that help works wherever that is installed.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/docs" "${PROJECT_SOURCE_DIR}/docs/*.md")
list(TRANSFORM manual REPLACE "^.+$" "<file alias=\"\\0\">${PROJECT_SOURCE_DIR}/docs/\\0</file>")
list(JOIN manual "\n" manual)
file(CONFIGURE OUTPUT manual.qrc CONTENT "<RCC><qresource prefix=\"/manual\">\n@manual@\n</qresource></RCC>\n" @ONLY)

add_library(trainyard_widgets STATIC
  common/banner.cpp common/controls.cpp common/figures.cpp common/file_dialogs.cpp common/job.cpp common/page.cpp
  common/polling.cpp common/side_pane.cpp common/tab_order.cpp common/text.cpp
  compare/compare_page.cpp compare/comparison_reader.cpp compare/comparison_tables.cpp
  datasets/catalog_page.cpp datasets/columns_table.cpp datasets/data_preview.cpp datasets/dataset_details.cpp
  datasets/import_page.cpp datasets/preview_table.cpp datasets/profile_tabs.cpp datasets/samples.cpp
  datasets/goal_cards.cpp datasets/welcome_page.cpp
  devices/device_card.cpp devices/device_meters.cpp devices/device_picker.cpp devices/devices_page.cpp
  devices/job_picker.cpp
  devices/device_cards.cpp devices/machine_picker.cpp devices/links_card.cpp devices/topology_view.cpp
  explorer/colouring.cpp explorer/explorer.cpp explorer/map_frame.cpp explorer/map_painter.cpp explorer/map_view.cpp
  explorer/filter_row.cpp explorer/map_panel.cpp explorer/point_list.cpp explorer/scene.cpp check/check_view.cpp
  forms/field_editor.cpp forms/form_words.cpp forms/settings_form.cpp
  help/help_page.cpp help/manual_view.cpp
  net/code_editor.cpp net/layer_graph.cpp net/net_editor.cpp
  new_run/base_picker.cpp new_run/dataset_ticks.cpp new_run/model_picker.cpp new_run/new_run_page.cpp
  new_run/column_picker.cpp new_run/data_card.cpp new_run/data_sender.cpp new_run/more_options.cpp new_run/problem_banner.cpp
  new_run/options_card.cpp new_run/plan_bar.cpp new_run/run_form.cpp new_run/sweep_card.cpp
  pictures/gallery.cpp pictures/shapes_sample.cpp
  plot/axis.cpp plot/canvas.cpp plot/curve.cpp plot/markers.cpp plot/overlay_plot.cpp plot/plot.cpp
  predict/activation_view.cpp predict/layers_view.cpp predict/list_question.cpp predict/list_table.cpp
  predict/name_field.cpp predict/predict_page.cpp predict/prediction_card.cpp predict/row_editor.cpp
  preferences/disk_card.cpp preferences/preferences_page.cpp
  results/confusion_matrix.cpp results/effect_swarm.cpp results/explanation_view.cpp results/histogram_view.cpp
  results/result_details.cpp results/results_page.cpp
  run/evaluate_pane.cpp run/export_pane.cpp run/launch_pane.cpp run/metrics_view.cpp run/report_pane.cpp
  run/resume_pane.cpp run/run_figures.cpp run/run_page.cpp run/run_plots.cpp run/run_tabs.cpp run/run_views.cpp
  run/task_pane.cpp
  runs/notes_editor.cpp runs/run_list.cpp runs/run_menu.cpp runs/run_remover.cpp runs/run_words.cpp runs/runs_page.cpp
  samples/sample_view.cpp
  servers/link_banner.cpp servers/server_browser.cpp servers/server_card.cpp servers/ssh_dialog.cpp
  session/machines.cpp session/server.cpp
  session/device_monitor.cpp session/preferences.cpp session/run_scheduler.cpp session/session.cpp
  snapshots/compare_pane.cpp snapshots/contents_pane.cpp snapshots/restore_pane.cpp snapshots/snapshot_browser.cpp
  snapshots/snapshot_picker.cpp
  table/rows_model.cpp table/table.cpp
  theme/icons.cpp theme/style.cpp theme/theme.cpp
  window/desktop_bus.cpp window/main_window.cpp window/sidebar.cpp window/translations.cpp window/window_closer.cpp
  window/active_runs.cpp window/history.cpp window/workspace_view.cpp
  ../resources/resources.qrc "${CMAKE_CURRENT_BINARY_DIR}/manual.qrc")
# Parsing Qt's headers is most of the cost of each small file, so they are compiled in batches.
set_target_properties(trainyard_widgets PROPERTIES AUTOMOC ON AUTORCC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 26)
# The window's own code does no heavy work, so it is not worth optimising for long.
target_compile_options(trainyard_widgets PUBLIC $<$<CONFIG:Release>:-O1>)
# Except where it draws a million points.
set_source_files_properties(explorer/map_frame.cpp PROPERTIES COMPILE_OPTIONS "-O3;-fno-math-errno;-fno-trapping-math")
target_compile_definitions(trainyard_widgets PRIVATE QCUSTOMPLOT_USE_LIBRARY)
target_link_libraries(trainyard_widgets
  PUBLIC trainyard_engine Qt6::Widgets Qt6::DBus
  PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
