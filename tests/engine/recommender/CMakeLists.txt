trainyard_test(recommender
  SOURCES interactions_test.cpp learner_test.cpp recommending_test.cpp trials_test.cpp
  LIBRARIES test_writers protobuf::libprotobuf
  GPU_CLASSES LearnerTest RecommendingTest)
set_target_properties(test_recommender PROPERTIES UNITY_BUILD ON)
