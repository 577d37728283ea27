#pragma once

#include "engine/family/pretrained.h"
#include "engine/models/text/encoder.h"

namespace ty::text {

/// How the vectors of a table's rows are named.
enum class VectorNames { by_id, by_text };

/// Starts to embed a column of text. The device gets ready while `read` runs. A text that repeats is encoded once.
/// Throws InputError.
NewPoints embed_table(Encoder encoder, const std::function<Table()>& read, const proto::TextEmbedOptions& options,
                      VectorNames naming, const Device& device);

}  // namespace ty::text
