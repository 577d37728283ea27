trainyard_test(evaluation SOURCES estimate_test.cpp evaluation_test.cpp)
