#pragma once

#include <functional>

#include "app/cli/reply.h"
#include "app/cli/session.h"

namespace ty::cli {

/// Calls `one` with each operand in turn, and goes on after a failure. The reply has each one's in "runs", and exit
/// code 1 if any did not succeed.
Reply run_batch(Session& session, const std::vector<std::string>& operands,
                const std::function<Reply(const std::string& operand)>& one);

/// Throws InputError if several runs would share a name or an export.
void check_batch_patterns(const Arguments& arguments);

}  // namespace ty::cli
