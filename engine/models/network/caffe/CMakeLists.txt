find_package(fmt REQUIRED)
trainyard_engine_part(network_caffe
  SOURCES blobs.cpp build_net.cpp feed_layers.cpp layer_builder.cpp loss_layers.cpp plain_layers.cpp presets.cpp
          project.cpp project_nets.cpp prototxt.cpp window_layers.cpp
  PROTOS binary.proto text.proto
  LIBRARIES fmt::fmt)
