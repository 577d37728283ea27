#pragma once

#include "engine/remote/host.h"

namespace ty::cli {

/// Puts ssh's questions on the terminal. It is empty if this process has none.
Host::Asker terminal_asker();

}  // namespace ty::cli
