#pragma once

#include "engine/hub/cache.h"
#include "engine/hub/client.h"

namespace ty::hub {

/// Returns how much of the file the cache lacks.
int64_t bytes_to_download(const Cache& cache, const RemoteFile& file);

/// Writes the file's blob, going on from what an earlier try left. The caller holds its BlobLock. A blob gets its name
/// only when its hash is right. `where` names the file in messages.
void download_blob(Client& client, const Cache& cache, const std::string& name, const RemoteFile& file,
                   const fs::path& where, const Progress& progress);

}  // namespace ty::hub
