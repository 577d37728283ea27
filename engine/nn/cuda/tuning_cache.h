#pragma once

#include <map>
#include <optional>
#include <string>

#include "engine/core/files.h"

namespace ty::nn::gpu {

/// Remembers which of a library's suggestions ran fastest, in a file under XDG_CACHE_HOME. Losing it only costs time.
class TuningCache {
 public:
  /// `name` tells the card and the library's version.
  explicit TuningCache(const std::string& name);

  std::optional<int64_t> find(const std::string& problem) const;
  void note(const std::string& problem, int64_t choice);
  void save();

 private:
  void load();

  fs::path file_;
  std::map<std::string, int64_t> choices_;
  bool changed_ = false;
};

}  // namespace ty::nn::gpu
