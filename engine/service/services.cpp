#include "engine/service/services.h"

#include "engine/models/families.h"
#include "engine/service/internal/backend.h"

namespace ty {

Services::Services(std::optional<fs::path> root) : Services(std::move(root), all_families()) {}

Services::Services(std::optional<fs::path> root, std::vector<const Family*> families)
    : backend_(std::make_unique<Backend>(std::move(root), std::move(families))) {}

Services::~Services() = default;

void Services::write_snapshots_through(FileSystem& files) { backend_->snapshot_files = &files; }

}  // namespace ty
