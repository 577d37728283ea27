#pragma once

#include <string>

#include "engine/core/files.h"

namespace ty::hub {

/// What the variables of huggingface_hub say, with its defaults.
struct Environment {
  std::string endpoint;  ///< It has no slash at its end.
  fs::path cache;
  std::string token;  ///< It is empty if there is none.
  bool offline = false;
  int stall_seconds = 0;
};

/// Throws InputError if a value cannot be used.
Environment read_environment();

}  // namespace ty::hub
