#pragma once

#include "engine/data/tables/stream.h"

namespace ty::data {

/// Returns the role of each column that has one before a model looks at it: by an option, or as an index, a split or a
/// weight of rows. Throws InputError.
std::vector<Role> roles_in_table(const TableStream& stream);

/// Also returns those that a heading names, which a model takes unless its settings say otherwise.
std::vector<Role> shown_roles(const TableStream& stream, std::vector<Role> roles);

}  // namespace ty::data
