#pragma once

#include "engine/remote/client/client.h"

namespace ty::remote {

/// Returns services that make their requests of the client's server. `local` is this computer's, which reads run files.
ServiceParts remote_parts(const std::shared_ptr<Client>& client, Backend& local);

}  // namespace ty::remote
