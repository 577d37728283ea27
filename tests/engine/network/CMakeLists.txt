trainyard_test(network
  SOURCES bench.cpp feed_test.cpp layers_test.cpp solver_test.cpp trainer_test.cpp
  LIBRARIES protobuf::libprotobuf
  GPU_CLASSES LayersTest NetworkTrainerTest SolverTest)
set_target_properties(test_network PROPERTIES UNITY_BUILD ON)
