#include "engine/core/version.h"

namespace ty {

std::string_view version() { return TRAINYARD_VERSION; }

}  // namespace ty
