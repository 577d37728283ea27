#pragma once

#include "engine/run/crew.h"

namespace ty::testing {

/// A trainer on so many ranks, which are threads that share one device.
class Team {
 public:
  Team(const Family& family, const RunSpec& spec, const DatasetContents& data, const Device& device, int ranks,
       int blocks = 0) {
    if (ranks > 1)
      crew_.emplace(family, Plan{.spec = spec, .ranks = std::vector(ranks, device), .blocks = blocks}, data);
    trainer_ = family.make_trainer(spec, data, {device, {}, {}, crew_ ? &crew_->ranks() : nullptr, blocks});
  }

  Trainer& operator*() const { return *trainer_; }
  Trainer* operator->() const { return trainer_.get(); }

 private:
  std::optional<Crew> crew_;
  std::unique_ptr<Trainer> trainer_;
};

}  // namespace ty::testing
