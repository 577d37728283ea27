#include "engine/workspace/database.h"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/file.h>

#include <array>

#include "engine/core/descriptor.h"
#include "engine/workspace/naming.h"

namespace ty {
namespace {

constexpr int kBusyMilliseconds = 60'000;

constexpr std::array kMigrations = {R"(
  CREATE TABLE datasets (
    name TEXT PRIMARY KEY, source TEXT NOT NULL, options TEXT NOT NULL, stamp TEXT NOT NULL,
    fingerprint TEXT NOT NULL, profile BLOB NOT NULL, added_unix_ms INTEGER NOT NULL);
  CREATE TABLE runs (
    folder TEXT PRIMARY KEY, name TEXT NOT NULL, number INTEGER NOT NULL, fingerprint TEXT NOT NULL);
  CREATE TABLE counters (last_run_number INTEGER NOT NULL);
  INSERT INTO counters VALUES (0);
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

Database::Database(fs::path file, std::span<const char* const> migrations)
    : file_(std::move(file)), connection_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int code = sqlite3_open(file_.c_str(), &opened);
  connection_.reset(opened);
  check(code);
  sqlite3_busy_timeout(opened, kBusyMilliseconds);
  // The journal stays in its default mode, since WAL does not work on network file systems.
  execute("PRAGMA synchronous = NORMAL");
  if (const std::string verdict = query("PRAGMA integrity_check(1)").at(0).at(0); verdict != "ok") {
    fail_damaged(file_, verdict);
  }
  migrate(migrations);
}

void Database::migrate(std::span<const char* const> migrations) {
  const auto stored_version = [&] {
    const size_t version = std::stoul(query("PRAGMA user_version")[0][0]);
    if (version > migrations.size()) {
      throw InputError({file_},
                       TY_TEXT("This workspace has version {0}, and this release reads up to {1}. Update Trainyard."),
                       version, migrations.size());
    }
    return version;
  };
  if (stored_version() == migrations.size()) return;
  transaction([&] {
    // Read again: another process may have got here first.
    is_new_ = stored_version() == 0;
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

std::shared_ptr<Database> open_or_replace_database(const fs::path& file, fs::path& set_aside) {
  const auto open = [&]() -> std::shared_ptr<Database> {
    try {
      auto database = std::make_shared<Database>(file);
      database->query(
          "SELECT d.name, source, options, stamp, d.fingerprint, profile, added_unix_ms, folder, r.name, number, "
          "r.fingerprint, last_run_number FROM datasets d, runs r, counters LIMIT 0");
      return database;
    } catch (const DamagedDatabase&) {
      return nullptr;
    }
  };
  if (auto database = open()) return database;
  // Of several programs that find the damage, one sets the file aside, and the others then open the new one.
  const Descriptor turn(file.string() + ".lock", O_RDWR | O_CREAT);
  ::flock(turn.number(), LOCK_EX);
  std::shared_ptr<Database> database = open();
  if (!database) {
    set_aside = file.string() + ".damaged-" + std::to_string(now_unix_ms());
    FileSystem::real().rename(file, set_aside);
    std::error_code absent;
    fs::rename(file.string() + "-journal", set_aside.string() + "-journal", absent);
    database = std::make_shared<Database>(file);
  }
  return database;
}

}  // namespace ty
