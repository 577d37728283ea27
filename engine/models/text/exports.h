#pragma once

#include "engine/models/text/encoder.h"

namespace ty::text {

/// Writes a folder that sentence-transformers loads. A head is a file of its own there.
ExportResult export_folder(const Encoder& encoder, const fs::path& folder);

/// Writes the graph, and beside it the tokenizer and what else its user must know.
ExportResult export_onnx(const Encoder& encoder, const fs::path& file);

}  // namespace ty::text
