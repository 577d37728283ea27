#pragma once

// From MODEL DATA, or a run file, and the options, to a spec. It takes two steps, so that a mistake in the options is
// refused, and the GPU is started, before a long import.

#include "app/cli/session.h"
#include "engine/family/run_file.h"

namespace ty::cli {

/// The spec without its data's fingerprint. Prints a file's notices. Touches neither the data nor the workspace.
RunFile read_request(Session& session);

/// Finds the data in the catalog, or imports it.
RunSpec with_dataset(Session& session, const RunFile& request);

/// The dataset that a DATA operand means, or nothing if it means a path.
std::optional<DatasetRecord> named_dataset(Session& session, const std::string& operand);

/// Says why there is no GPU, if the CPU was `chosen` without being `asked` for.
void explain_cpu(Session& session, std::string_view asked, std::string_view chosen);

}  // namespace ty::cli
