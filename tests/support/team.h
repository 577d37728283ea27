#pragma once

#include "engine/runner/rank_group.h"

namespace ty::testing {

/// A trainer on so many ranks, which are threads that share one device.
class Team {
 public:
  Team(const Family& family, const RunSpec& spec, const DatasetContents& data, const Device& device, int ranks,
       int blocks = 0) {
    if (ranks > 1)
      group_.emplace(family, Plan{.spec = spec, .ranks = std::vector(ranks, device), .blocks = blocks}, data);
    trainer_ = family.make_trainer(spec, data, {device, {}, {}, group_ ? &group_->ranks() : nullptr, blocks});
  }

  Trainer& operator*() const { return *trainer_; }
  Trainer* operator->() const { return trainer_.get(); }

 private:
  std::optional<RankGroup> group_;
  std::unique_ptr<Trainer> trainer_;
};

}  // namespace ty::testing
