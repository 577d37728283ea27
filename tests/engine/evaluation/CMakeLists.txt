trainyard_test(evaluation SOURCES evaluation_test.cpp)
