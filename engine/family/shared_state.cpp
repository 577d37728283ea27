#include "engine/family/shared_state.h"

namespace ty {

State shared_state(Communicator& ranks, State state) {
  state.resize(ranks.from_first(state.size()));
  for (Tensor& tensor : state) {
    ranks.share(tensor.name);
    ranks.share(tensor.shape);
    tensor.type = ranks.from_first(tensor.type);
    const auto bytes = std::make_shared<std::vector<std::byte>>(tensor.bytes.begin(), tensor.bytes.end());
    ranks.share(*bytes);
    tensor.bytes = *bytes;
    tensor.owner = bytes;
  }
  return state;
}

}  // namespace ty
