#pragma once

#include "engine/data/text/dialect.h"

namespace ty::data {

/// Moves `dialect` past a first row that counts the nodes or the rows below it, and returns whether it did. Throws
/// Question if that row could as well be an edge.
bool skip_count_line(Dialect& dialect, const Source& source);

}  // namespace ty::data
