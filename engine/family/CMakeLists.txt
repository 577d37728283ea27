find_package(fmt REQUIRED)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET GLOBAL yaml-cpp)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
trainyard_engine_part(family
  SOURCES capabilities.cpp class_report.cpp class_weights.cpp estimate.cpp graphvite_file.cpp inputs.cpp
          label_scores.cpp metrics.cpp model.cpp model_table.cpp point_lists.cpp point_shapes.cpp points.cpp pretrained.cpp refit.cpp run_file.cpp
          shared_state.cpp spec.cpp trained_samples.cpp trainer.cpp verdict.cpp warm_start.cpp
          guide.cpp
  PROTOS text_features.proto
  LIBRARIES fmt::fmt PkgConfig::Yaml protobuf::libprotobuf)
trainyard_engine_part(samples
  SOURCES own_samples.cpp check/findings.cpp check/sketches.cpp check/suspects.cpp map/cluster_names.cpp
          map/density_clusters.cpp map/nearness.cpp
  LIBRARIES PkgConfig::UTF8PROC)
add_subdirectory(tables)
