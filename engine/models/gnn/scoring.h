#pragma once

#include "engine/family/verdict.h"
#include "engine/models/gnn/labelling.h"
#include "engine/nn/task.h"

namespace ty::gnn {

/// Returns what turns a node's outputs into its prediction.
std::unique_ptr<nn::Task> task_of(const Target& target);

/// Each node's outputs beside its label.
struct Answers {
  const Target& target;
  Names names;
  std::span<const float> outputs;
  /// These two are as in Labelling.
  std::span<const float> labels;
  const std::vector<std::string>& all_classes;

  Evaluation score(const RowList& nodes, ScoredSplit split) const;
};

}  // namespace ty::gnn
