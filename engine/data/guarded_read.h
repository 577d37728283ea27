#pragma once

// What can go wrong with any file that a person gives: it is too large for the memory, or it changes meanwhile.

#include <functional>
#include <vector>

#include "engine/core/files.h"

namespace ty::data {

/// Runs `read`, and turns a lack of memory into an InputError at `source`. If any of `files` has changed by the end,
/// an InputError says so, in place of any that `read` threw.
void guarded_read(const fs::path& source, const std::vector<fs::path>& files, const std::function<void()>& read);

/// As guarded_read(), for an import. It also removes a `cache` that was written from files that have changed.
void guarded_import(const fs::path& source, const std::vector<fs::path>& files, const fs::path& cache,
                    const std::function<void()>& import);

[[noreturn]] void throw_changed(const fs::path& file);

}  // namespace ty::data
