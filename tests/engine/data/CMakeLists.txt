trainyard_test(data
  SOURCES
    column_names_test.cpp edge_list_test.cpp folders_test.cpp formats_test.cpp import_test.cpp matrices_test.cpp
    mutation_test.cpp node_files_test.cpp node_kinds_test.cpp support.cpp
  LIBRARIES test_writers)
