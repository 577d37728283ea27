trainyard_test(graph
  SOURCES graphs.cpp reference.cpp defaults_test.cpp model_test.cpp rotation_test.cpp spread_test.cpp trainer_test.cpp
          proposals_test.cpp update_test.cpp walks_test.cpp
  GPU_CLASSES SpreadTest TrainerTest UpdateTest WalksTest)
set_target_properties(test_graph PROPERTIES UNITY_BUILD ON)
