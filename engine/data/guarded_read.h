#pragma once

// Handles the two things that can go wrong with any file that a person gives: it is too large for the memory, or it
// changes while it is read.

#include <functional>
#include <optional>
#include <vector>

#include "engine/data/dataset.h"

namespace ty::data {

/// Runs `read`, and turns a lack of memory into an InputError at `source`. If any of `files` has changed by the end,
/// an InputError says so, in place of any that `read` threw.
void guarded_read(const fs::path& source, const std::vector<fs::path>& files, const std::function<void()>& read);

/// Does the same for a `read` that returns a value, and returns that value.
template <class Read, class Result = std::invoke_result_t<Read>>
  requires(!std::is_void_v<Result>)
Result guarded_read(const fs::path& source, const std::vector<fs::path>& files, const Read& read) {
  std::optional<Result> result;
  guarded_read(source, files, [&] { result.emplace(read()); });
  return std::move(result).value();
}

/// Does what guarded_read() does for an import, and also removes a `cache` that was written from files that have
/// changed.
DatasetProfile guarded_import(const fs::path& source, const std::vector<fs::path>& files, const fs::path& cache,
                              const std::function<DatasetProfile()>& import);

[[noreturn]] void throw_changed(const fs::path& file);

}  // namespace ty::data
