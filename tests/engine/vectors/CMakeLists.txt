trainyard_test(vectors
  SOURCES knowledge_test.cpp points_test.cpp projection_test.cpp readers_test.cpp reference_scores.cpp
  LIBRARIES test_writers
  GPU_CLASSES KnowledgeTest ProjectionTest)
set_target_properties(test_vectors PROPERTIES UNITY_BUILD ON)
