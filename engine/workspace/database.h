#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/error.h"
#include "engine/core/files.h"

struct sqlite3;

namespace ty {

/// Script i takes a workspace's database from version i to i + 1. A released script never changes: add one.
std::span<const char* const> workspace_migrations();

/// Throws LaterFormat if `file` has a version after `newest`.
void require_known_version(const fs::path& file, int64_t version, int64_t newest);

class DamagedDatabase : public Error {
  using Error::Error;
};

/// One SQLite file. Safe to use from several threads and processes; every call may block, and throws Error.
class Database {
 public:
  using Value = std::variant<int64_t, std::string_view, Bytes>;
  using Row = std::vector<std::string>;

  /// Creates the file or brings it up to date, in one transaction. A file of a later version is a LaterFormat. With no
  /// migrations, the file is taken as it is.
  explicit Database(fs::path file, std::span<const char* const> migrations = workspace_migrations());

  /// How many migrations the file has had.
  int64_t version();

  /// Runs one statement, with `values` in the places of its question marks.
  std::vector<Row> query(const std::string& sql, std::initializer_list<Value> values = {});
  /// Keeps every other writer out while `body` runs, and undoes its statements if it throws. Calls may nest.
  void transaction(const std::function<void()>& body);

  /// These two are for an index, which only saves time. Where it is full, read-only or damaged, the first finds no
  /// rows, and the second changes nothing.
  std::vector<Row> query_if_possible(const std::string& sql);
  void update_if_possible(const std::function<void()>& body);

 private:
  void migrate(std::span<const char* const> migrations);
  void execute(const std::string& script);
  void check(int code) const;

  fs::path file_;
  std::recursive_mutex mutex_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

/// Opens a workspace's index. A damaged one is renamed, to `set_aside`, and an empty one takes its place. Where that
/// cannot be written, the index is kept in memory.
std::shared_ptr<Database> open_index(const fs::path& root, fs::path& set_aside);
std::shared_ptr<Database> index_in_memory();

}  // namespace ty
