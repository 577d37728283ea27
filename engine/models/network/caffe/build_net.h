#pragma once

#include <string>
#include <vector>

#include "engine/models/network/net.h"

namespace ty::network {

struct NetRequest {
  bool training = true;
  std::vector<std::string> stages;
  int level = 0;
  /// The data. It gives a Data layer its shape, and is checked against the loss.
  SampleFacts data;
  /// Overrules the text's, unless it is 0.
  int64_t batch_size = 0;
};

/// Builds one phase of a Caffe net from its text; `file` is where that came from, if anywhere. A net with an Input and
/// no loss gets the targets as a second top and the loss that suits them, in place of a last Softmax; with no targets
/// it is left as it is. Throws InputError, with the line.
CaffeNet build_net(std::string_view text, const fs::path& file, const NetRequest& request);

/// Reads a Caffe mean file, laid out as a sample. Throws InputError unless it has that shape.
std::vector<float> read_mean_file(const fs::path& file, const SampleShape& shape);

}  // namespace ty::network
