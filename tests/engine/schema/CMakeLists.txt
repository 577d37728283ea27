trainyard_test(schema SOURCES schema_test.cpp)
trainyard_protos(test_schema example.proto)
