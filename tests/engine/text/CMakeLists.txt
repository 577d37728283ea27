trainyard_test(text SOURCES beir_test.cpp fine_tuning_test.cpp negatives_test.cpp table_vectors_test.cpp
  text_plan_test.cpp GPU_CLASSES FineTuningTest TableVectorsTest)
set_target_properties(test_text PROPERTIES UNITY_BUILD ON)
