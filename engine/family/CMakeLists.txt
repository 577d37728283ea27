find_package(fmt REQUIRED)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET GLOBAL yaml-cpp)
trainyard_engine_part(family
  SOURCES capabilities.cpp class_report.cpp graphvite_file.cpp inputs.cpp metrics.cpp model.cpp model_table.cpp
          point_shapes.cpp points.cpp run_file.cpp spec.cpp trainer.cpp warm_start.cpp
  LIBRARIES fmt::fmt PkgConfig::Yaml protobuf::libprotobuf)
