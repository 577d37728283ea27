#pragma once

#include "engine/data/kinds.h"

namespace ty::data {

const DataKind& interactions_kind();

}  // namespace ty::data
