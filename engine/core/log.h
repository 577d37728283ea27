#pragma once

#include <filesystem>
#include <memory>

#include "engine/core/text.h"

namespace spdlog {
class logger;
}

namespace ty {

/// A log in English. Copies write to the same place, from any thread. The default one discards everything.
class Log {
 public:
  Log() = default;
  /// Appends to `file`. Throws WriteError.
  explicit Log(const std::filesystem::path& file);

  void info(const Text& text) const;
  void warning(const Text& text) const;
  void error(const Text& text) const;

 private:
  std::shared_ptr<spdlog::logger> logger_;
};

}  // namespace ty
