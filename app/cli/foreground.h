#pragma once

#include <string>

#include "app/cli/reply.h"
#include "app/cli/session.h"

namespace ty::cli {

/// Trains a run in this process, with the command's --export. A run that does not finish gives exit code 1.
/// A failure is not thrown, but returned with the state that it left the run in.
Reply train_in_foreground(Session& session, const std::string& run, TrainOptions options = {},
                          const std::vector<fs::path>& more_exports = {});

}  // namespace ty::cli
