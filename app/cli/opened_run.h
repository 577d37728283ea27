#pragma once

// The operands RUN and DATA of the commands that use a trained model.

#include "app/cli/session.h"

namespace ty::cli {

/// At --step, or the newest good snapshot.
OpenedModel open_run(Session& session);

/// The path is empty if DATA was not given.
DataFile data_file(Session& session);
/// The same, with every --set taken as an import option.
DataFile data_file_with_options(Session& session);

}  // namespace ty::cli
