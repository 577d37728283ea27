trainyard_test(evaluation SOURCES estimate_test.cpp evaluation_test.cpp top_k_test.cpp GPU_CLASSES TopKTest)
