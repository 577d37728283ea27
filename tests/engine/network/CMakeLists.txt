trainyard_test(network
  SOURCES bench.cpp feed_test.cpp layers_test.cpp sharing_test.cpp solver_test.cpp training_test.cpp
  LIBRARIES protobuf::libprotobuf
  GPU_CLASSES LayersTest NetworkTrainerTest SharingTest SolverTest)
set_target_properties(test_network PROPERTIES UNITY_BUILD ON)
