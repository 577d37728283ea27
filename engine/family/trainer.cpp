#include "engine/family/trainer.h"

namespace ty {

std::function<State()> stage_state(Trainer& trainer) {
  if (auto* staging = dynamic_cast<StagingTrainer*>(&trainer)) return staging->stage();
  return [copy = trainer.state()] { return copy; };
}

std::vector<TensorStream> stream_state(Trainer& trainer) {
  auto* streaming = dynamic_cast<StreamingTrainer*>(&trainer);
  return streaming != nullptr ? streaming->streams() : streams_of(trainer.state());
}

}  // namespace ty
