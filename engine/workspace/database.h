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

class DamagedDatabase : public Error {
  using Error::Error;
};

/// One SQLite file. Safe to use from several threads and processes; every call may block, and throws Error.
class Database {
 public:
  using Value = std::variant<int64_t, std::string_view, Bytes>;
  using Row = std::vector<std::string>;

  /// Creates the file or brings it up to date, in one transaction. A file of a later version is an InputError.
  explicit Database(fs::path file, std::span<const char* const> migrations = workspace_migrations());

  /// Whether the file was absent or empty.
  bool is_new() const { return is_new_; }

  /// Runs one statement, with `values` in the places of its question marks.
  std::vector<Row> query(const std::string& sql, std::initializer_list<Value> values = {});
  /// Keeps every other writer out while `body` runs, and undoes its statements if it throws. Calls may nest.
  void transaction(const std::function<void()>& body);

 private:
  void migrate(std::span<const char* const> migrations);
  void execute(const std::string& script);
  void check(int code) const;

  fs::path file_;
  bool is_new_ = false;
  std::recursive_mutex mutex_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

/// Opens a workspace's database. A damaged one is renamed, to `set_aside`, and an empty one takes its place.
std::shared_ptr<Database> open_or_replace_database(const fs::path& file, fs::path& set_aside);

}  // namespace ty
