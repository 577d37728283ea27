#pragma once

#include "engine/family/family.h"

namespace ty::text {

/// Fine-tunes a pretrained transformer on a table of texts.
const Family& family();

}  // namespace ty::text
