#pragma once

#include "engine/data/text/source.h"

namespace ty::data {

/// Throws InputError if the source begins as a well-known format does that Trainyard cannot read. The message names the
/// format, and what to export instead.
void refuse_other_format(const Source& source);

/// Whether the first line is a JSON object, and the file is no single JSON document.
bool is_json_lines(const Source& start);

}  // namespace ty::data
