find_package(LibArchive REQUIRED)
trainyard_test(export SOURCES export_test.cpp LIBRARIES LibArchive::LibArchive)
