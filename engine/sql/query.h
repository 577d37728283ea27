#pragma once

// Wraps DuckDB, which is loaded at the first query. It runs in memory, and never downloads or loads an extension.

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/descriptor.h"
#include "engine/core/error.h"

namespace ty {

/// Some rows, a column at a time. A NULL is empty.
using Cells = std::vector<std::vector<std::string_view>>;

/// The same rows, in those columns that come as numbers and so have no cells. A NULL is NaN.
using NumberColumns = std::vector<std::span<const double>>;

struct Chunk {
  Cells cells;
  NumberColumns numbers;
  size_t rows = 0;
  std::shared_ptr<const void> owner;
};

/// Returns the next chunk, or nothing at the end of the result.
using NextChunk = std::function<std::optional<Chunk>()>;

/// DuckDB could not run a query. The text is the first line of its own message.
class QueryError : public Error {
  using Error::Error;
};

/// Says why this installation cannot run queries, or returns nothing if it can.
std::optional<Text> why_no_duckdb();

/// Spells the name of a column for SQL, whatever it holds.
inline std::string quoted_name(std::string_view name) {
  std::string quoted = "\"";
  for (const char letter : name) quoted.append(letter == '"' ? 2 : letter == '\0' ? 0 : 1, letter);
  return quoted + '"';
}

/// Runs SQL from any thread, and must outlive its results. Files are named by descriptor_path(), and a
/// person's text goes into the SQL only through quoted_name().
class Queries {
 public:
  virtual ~Queries() = default;
  /// Streams a result whose columns are VARCHAR or DOUBLE, in order. Throws QueryError, std::bad_alloc past half the
  /// memory that was free at the first query, or Error with why_no_duckdb().
  virtual NextChunk run(const std::string& sql) = 0;
};

std::unique_ptr<Queries> open_queries();

}  // namespace ty
