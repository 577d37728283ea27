trainyard_engine_part(table_encoding
  SOURCES bound_column.cpp encode.cpp encoding.cpp task.cpp
  PROTOS encoding.proto)
