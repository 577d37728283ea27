find_package(fmt REQUIRED)
trainyard_engine_part(schema
  SOURCES reflection.cpp settings.cpp sizes.cpp values.cpp
  PROTOS options.proto common.proto
  LIBRARIES fmt::fmt)
