trainyard_test(workspace SOURCES catalog_test.cpp database_test.cpp run_folder_test.cpp)
