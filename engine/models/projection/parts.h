#pragma once

// The names and functions that the files of the projection family share.

#include "engine/family/family.h"

namespace ty::projection {

inline constexpr std::string_view kUmap = "umap";
inline constexpr std::string_view kLargeVis = "largevis";

/// The names of a snapshot's tensors, and the prefixes of its two lists of names.
inline constexpr const char* kMapTensor = "map";
inline constexpr const char* kLabelsTensor = "labels";
inline constexpr const char* kPointNames = "name";
inline constexpr const char* kLabelNames = "label";

struct DataSize {
  int64_t rows;
  int64_t dim;
};

DataSize size_of(const DatasetProfile& data);
Needs projection_needs(const RunSpec& spec, const DatasetProfile& data, const Placement& placement);
std::unique_ptr<Trainer> make_projection_trainer(const RunSpec& spec, const DatasetContents& data,
                                                 const TrainerContext& context);
std::unique_ptr<Model> open_projection_model(const RunSpec& spec, State state, const ModelContext& context);

inline MetricInfo neighbour_metric() {
  return {.key = "neighbor_accuracy",
          .label = TY_TEXT("Neighbour accuracy"),
          .priority = 30,
          .format = MetricFormat::percentage};
}

}  // namespace ty::projection
