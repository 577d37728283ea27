#pragma once

// What a run of trees stores beside the trees.

#include <array>

#include "engine/core/tensor.h"
#include "engine/export/embedding.h"
#include "engine/models/trees/layout.pb.h"
#include "engine/models/trees/task.h"
#include "engine/models/trees/xgboost/matrix.h"

namespace ty::trees {

using Layout = proto::TreeLayout;

inline constexpr const char* kTreesTensor = "trees";
inline constexpr const char* kRefitTensor = "refit_trees";
inline constexpr const char* kLayoutTensor = "columns";
inline constexpr const char* kBestRoundTensor = "best_round";
inline constexpr const char* kBestScoresTensor = "best_scores";
inline constexpr const char* kValidationTensor = "validation";
/// What "best_scores" holds, with -1 for each that the run does not have.
inline constexpr std::array<const char*, 4> kBestScoreNames = {"validation_loss", "cv_loss", "cv_loss_spread",
                                                               "cv_accuracy"};

/// Fills in all of a layout but its inputs, which depend on how the rows are split.
Layout begin_layout(const TreeSettings& settings, const Task& task, const Table& table);
/// Only categories that occur in `train_rows` are known.
void add_inputs(Layout& layout, const Task& task, const Table& table, std::span<const uint32_t> train_rows);
/// Adds the month, the day of the year, the weekday and the hour of each date, where they vary.
void add_time_parts(Layout& layout, const Table& table);
/// Throws Error if it is damaged or from a later version.
Layout stored_layout(const State& state);

FeatureKinds feature_kinds(const Layout& layout);
/// Returns the column's name, followed by that of the part: "seen_hour".
std::string feature_name(const Layout::Column& input);
/// `days` are since 1970.
float part_of_time(double days, Layout::TimePart part);

Tensor bytes_tensor(std::string name, std::string_view bytes);

/// Copies joined embeddings into tensors, so that a run needs the other run only to begin.
State embedding_tensors(const Embedding& embedding);
/// These take the joined embeddings from a state: its tensors, and a view. Both are empty if nothing is joined.
State embedding_tensors(const State& state);
Embedding stored_embedding(const State& state);

}  // namespace ty::trees
