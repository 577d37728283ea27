#include "engine/data/images/facts.h"

namespace ty {

SampleFacts sample_facts(const DatasetProfile& profile) {
  const auto small = [&](std::string_view key) { return static_cast<int>(profile.count(key)); };
  return {.shape = {small("channels"), small("height"), small("width")},
          .floats = small("floats") != 0,
          .decoded = small("decoded") != 0,
          .targets = static_cast<TargetKind>(small("targets")),
          .outputs = small("outputs"),
          .train_rows = profile.count("train_rows"),
          .validation_rows = profile.count("validation_rows")};
}

}  // namespace ty
