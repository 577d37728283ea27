#pragma once

// DuckDB, loaded at the first table. It runs in memory, and never downloads or loads an extension.

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.h"

namespace ty::data {

/// Some rows of a result, a column at a time. Cells are trimmed, a NULL is empty, and they last for one call.
using Cells = std::vector<std::vector<std::string_view>>;

/// DuckDB could not run a query. The text is the first line of its own message.
class QueryError : public Error {
  using Error::Error;
};

/// Why this installation reads no tables, if it does not.
std::optional<Text> why_no_tables();

/// For one thread. No text of a person's goes into its SQL: files are named by their descriptors.
class Queries {
 public:
  virtual ~Queries() = default;
  /// Streams a result whose columns are all VARCHAR, in order. False if `take` stopped it by returning false.
  virtual bool run(const std::string& sql, const std::function<bool(const Cells&)>& take) = 0;
};

/// Throws Error, with why_no_tables().
std::unique_ptr<Queries> open_queries();

}  // namespace ty::data
