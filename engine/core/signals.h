#pragma once

#include <stop_token>

namespace ty {

/// Turns SIGINT, SIGTERM and SIGHUP into a request to stop. One more, a second or longer after the first, ends the
/// process at once. Call it once, before any other thread starts.
std::stop_token watch_signals();

}  // namespace ty
