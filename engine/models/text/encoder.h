#pragma once

#include "engine/family/results.h"
#include "engine/models/text/token_table.h"

namespace ty::text {

/// A text model that is ready to run or to export, whether it was trained here or not.
struct Encoder {
  /// These are resolved.
  TextSettings settings;
  BaseFiles files;
  /// An untrained model's has no columns.
  Task task;
  transformer::TextNetSpec net;
  Tensor weights;
  State pooler;

  /// A head reads the vectors as they are.
  bool normalizes() const { return files.normalize && !has_head(task.kind); }
  /// The result holds the weights on the device for as long as it lasts.
  Encode open(const Device& device) const;
};

/// Fetches a pretrained model. Throws InputError.
Encoder untrained_encoder(const std::string& base, const Progress& progress);

}  // namespace ty::text
