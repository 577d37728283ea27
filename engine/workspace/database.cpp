#include "engine/workspace/database.h"

#include <sqlite3.h>
#include <sys/stat.h>

#include <array>

#include "engine/workspace/access.h"
#include "engine/workspace/layout.h"
#include "engine/workspace/naming.h"
#include "engine/workspace/workspace_lock.h"

namespace ty {
namespace {

constexpr int kBusyMilliseconds = 10'000;

constexpr std::array kMigrations = {R"(
  CREATE TABLE datasets (
    name TEXT PRIMARY KEY, source TEXT NOT NULL, options TEXT NOT NULL, stamp TEXT NOT NULL,
    fingerprint TEXT NOT NULL, profile BLOB NOT NULL, added_unix_ms INTEGER NOT NULL);
  CREATE TABLE runs (
    folder TEXT PRIMARY KEY, name TEXT NOT NULL, number INTEGER NOT NULL, fingerprint TEXT NOT NULL);
  CREATE TABLE counters (last_run_number INTEGER NOT NULL);
  INSERT INTO counters VALUES (0);
)",
                                    R"(
  DROP TABLE datasets;
  CREATE TABLE datasets (
    id TEXT PRIMARY KEY, file_stamp TEXT NOT NULL, name TEXT NOT NULL, source TEXT NOT NULL, fingerprint TEXT NOT NULL);
)"};

int bind_value(sqlite3_stmt* statement, int place, const Database::Value& value) {
  if (const auto* number = std::get_if<int64_t>(&value)) return sqlite3_bind_int64(statement, place, *number);
  if (const auto* bytes = std::get_if<Bytes>(&value)) {
    return sqlite3_bind_blob64(statement, place, bytes->data(), bytes->size(), SQLITE_STATIC);
  }
  // SQLite takes a null pointer for NULL, which an empty view may hold.
  const std::string_view text = std::get<std::string_view>(value);
  return sqlite3_bind_text64(statement, place, text.empty() ? "" : text.data(), text.size(), SQLITE_STATIC,
                             SQLITE_UTF8);
}

Database::Row read_row(sqlite3_stmt* statement) {
  Database::Row row(sqlite3_column_count(statement));
  for (int column = 0; column < std::ssize(row); ++column) {
    if (const void* bytes = sqlite3_column_blob(statement, column)) {
      row[column].assign(static_cast<const char*>(bytes), sqlite3_column_bytes(statement, column));
    }
  }
  return row;
}

[[noreturn]] void fail_damaged(const fs::path& file, const std::string& cause) {
  throw DamagedDatabase(
      {file}, TY_TEXT("The catalog is damaged: {0}. Start Trainyard again, and it is rebuilt. No run is lost."), cause);
}

}  // namespace

std::span<const char* const> workspace_migrations() { return kMigrations; }

void require_known_version(const fs::path& file, int64_t version, int64_t newest) {
  if (version <= newest) return;
  throw LaterFormat({file},
                    TY_TEXT("This workspace has version {0}, and this release reads up to {1}. Update Trainyard."),
                    version, newest);
}

Database::Database(fs::path file, std::span<const char* const> migrations)
    : file_(std::move(file)), connection_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int code = sqlite3_open(file_.c_str(), &opened);
  connection_.reset(opened);
  check(code);
  sqlite3_busy_timeout(opened, kBusyMilliseconds);
  if (migrations.empty()) return;
  // The journal stays in its default mode, since WAL does not work on network file systems.
  execute("PRAGMA synchronous = NORMAL");
  if (const std::string verdict = query("PRAGMA integrity_check(1)").at(0).at(0); verdict != "ok") {
    fail_damaged(file_, verdict);
  }
  migrate(migrations);
}

int64_t Database::version() { return std::stoll(query("PRAGMA user_version").at(0).at(0)); }

void Database::migrate(std::span<const char* const> migrations) {
  const auto stored_version = [&] {
    const int64_t stored = version();
    require_known_version(file_, stored, std::ssize(migrations));
    return static_cast<size_t>(std::max<int64_t>(stored, 0));
  };
  if (stored_version() == migrations.size()) return;
  transaction([&] {
    // Read again: another process may have got here first.
    for (const char* script : migrations.subspan(stored_version())) execute(script);
    execute("PRAGMA user_version = " + std::to_string(migrations.size()));
  });
}

std::vector<Database::Row> Database::query(const std::string& sql, std::initializer_list<Value> values) {
  const std::scoped_lock lock(mutex_);
  sqlite3_stmt* prepared = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &prepared, nullptr));
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared, sqlite3_finalize);
  int place = 0;
  for (const Value& value : values) check(bind_value(prepared, ++place, value));
  std::vector<Row> rows;
  int code = sqlite3_step(prepared);
  for (; code == SQLITE_ROW; code = sqlite3_step(prepared)) rows.push_back(read_row(prepared));
  check(code);
  return rows;
}

void Database::transaction(const std::function<void()>& body) {
  const std::scoped_lock lock(mutex_);
  if (sqlite3_get_autocommit(connection_.get()) == 0) return body();
  execute("BEGIN IMMEDIATE");
  try {
    body();
    execute("COMMIT");
  } catch (...) {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

std::vector<Database::Row> Database::query_if_possible(const std::string& sql) {
  try {
    return query(sql);
  } catch (const Error&) {
    return {};
  }
}

void Database::update_if_possible(const std::function<void()>& body) {
  try {
    transaction(body);
  } catch (const Error&) {
    return;
  }
}

void Database::execute(const std::string& script) {
  check(sqlite3_exec(connection_.get(), script.c_str(), nullptr, nullptr, nullptr));
}

void Database::check(int code) const {
  if (code == SQLITE_OK || code == SQLITE_DONE) return;
  const std::string cause = sqlite3_errmsg(connection_.get());
  // Our statements are sound, so a plain error means that a table is not what it was.
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR) fail_damaged(file_, cause);
  throw WriteError(
      {file_}, TY_TEXT("The catalog cannot be used: {0}. Check that the workspace is writable and has room."), cause);
}

std::shared_ptr<Database> open_index(const fs::path& root, fs::path& set_aside) {
  const fs::path file = root / layout::kDatabaseFile;
  const auto open = [&]() -> std::shared_ptr<Database> {
    try {
      // SQLite would choose the permissions itself.
      ::mknod(file.c_str(), S_IFREG | (0666 & static_cast<mode_t>(workspace_access(root))), 0);
      auto database = std::make_shared<Database>(file);
      database->query(
          "SELECT id, file_stamp, d.name, source, d.fingerprint, folder, r.name, number, r.fingerprint, last_run_number "
          "FROM datasets d, runs r, counters LIMIT 0");
      return database;
    } catch (const DamagedDatabase&) {
      return nullptr;
    }
  };
  try {
    if (auto database = open()) return database;
    // Of several programs that find the damage, one sets the file aside, and the others then open the new one.
    const WorkspaceLock lock(root);
    if (auto database = open()) return database;
    const fs::path damaged = file.string() + ".damaged-" + std::to_string(now_unix_ms());
    std::error_code absent;
    fs::rename(file.string() + "-journal", damaged.string() + "-journal", absent);
    FileSystem::real().rename(file, damaged);
    set_aside = damaged;
    if (auto database = open()) return database;
  } catch (const WriteError&) {
    return index_in_memory();
  }
  return index_in_memory();
}

std::shared_ptr<Database> index_in_memory() { return std::make_shared<Database>(":memory:"); }

}  // namespace ty
