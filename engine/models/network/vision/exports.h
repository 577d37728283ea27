#pragma once

#include "engine/export/embedding.h"
#include "engine/models/network/stored.h"
#include "engine/models/network/vision/base_model.h"

namespace ty::network::vision {

/// A view of all that an export needs. The weights are the encoder's and then the head's.
struct TunedModel {
  const VisionSettings& settings;
  const Recipe& recipe;
  const TrainedData& data;
  const Tensor& weights;
};

std::vector<ExportFormat> vision_formats();

/// Writes a classifier for the library that the pretrained model came from: transformers or timm.
ExportResult export_folder(const TunedModel& model, const fs::path& folder);
ExportResult export_onnx(const TunedModel& model, const fs::path& file);

}  // namespace ty::network::vision
