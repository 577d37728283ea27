#pragma once

// Wraps DuckDB, which is loaded at the first query. It runs in memory, and never downloads or loads an extension.

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/descriptor.h"
#include "engine/core/error.h"
#include "engine/core/memory_claim.h"

namespace ty::data {

/// Some rows, a column at a time. Cells are trimmed, and a NULL is empty.
using Cells = std::vector<std::vector<std::string_view>>;

inline std::vector<std::vector<std::string>> rows_of(const Cells& cells) {
  std::vector<std::vector<std::string>> rows(cells[0].size());
  for (const auto& column : cells) {
    for (size_t row = 0; row < rows.size(); ++row) {
      require_memory(static_cast<double>(column[row].size()));
      rows[row].emplace_back(column[row]);
    }
  }
  return rows;
}

struct Chunk {
  Cells cells;
  std::shared_ptr<const void> owner;
};

/// Returns the next chunk, or nothing at the end of the result.
using NextChunk = std::function<std::optional<Chunk>()>;

/// DuckDB could not run a query. The text is the first line of its own message.
class QueryError : public Error {
  using Error::Error;
};

/// Says why this installation cannot run queries, or returns nothing if it can.
std::optional<Text> why_no_tables();

/// Runs SQL from any thread, and must outlive its results. No text from a person goes into the SQL: files are named by
/// descriptor_path().
class Queries {
 public:
  virtual ~Queries() = default;
  /// Streams a result whose columns are all VARCHAR, in order. Throws QueryError, std::bad_alloc past half the memory
  /// that was free at the first query, or Error with why_no_tables().
  virtual NextChunk run(const std::string& sql) = 0;
};

std::unique_ptr<Queries> open_queries();

}  // namespace ty::data
