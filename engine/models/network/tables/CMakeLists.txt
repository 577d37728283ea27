trainyard_engine_part(network_tables
  SOURCES bound_column.cpp encode.cpp encoding.cpp task.cpp
  PROTOS encoding.proto)
