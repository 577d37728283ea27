#include "engine/workspace/database.h"

#include <array>

#include "tests/support/testing.h"

namespace ty::testing {
namespace {

using QueryRows = std::vector<Database::Row>;

constexpr std::array kScripts = {"CREATE TABLE notes (text TEXT)",
                                 "ALTER TABLE notes ADD COLUMN stars INTEGER DEFAULT 3", "DELETE FROM notes; NOT SQL"};

Database at_version(const Scratch& scratch, size_t version) {
  return Database(scratch / "test.db", std::span(kScripts).first(version));
}

}  // namespace

class DatabaseTest : public QObject {
  Q_OBJECT

 private slots:
  void a_migration_keeps_the_rows() {
    const Scratch scratch;
    at_version(scratch, 1).query("INSERT INTO notes VALUES (?)", {"it's; --"});
    QCOMPARE(at_version(scratch, 2).query("SELECT * FROM notes"), (QueryRows{{"it's; --", "3"}}));
  }

  void a_failed_migration_changes_nothing() {
    const Scratch scratch;
    at_version(scratch, 1).query("INSERT INTO notes VALUES ('kept')");
    QVERIFY_THROWS_EXCEPTION(Error, at_version(scratch, 3));
    QCOMPARE(at_version(scratch, 1).query("SELECT * FROM notes"), QueryRows{{"kept"}});
  }

  void a_later_version_is_refused() {
    const Scratch scratch;
    at_version(scratch, 2);
    TY_VERIFY_CONTAINS(message_of([&] { at_version(scratch, 1); }), "Update Trainyard");
  }

  void a_damaged_file_is_reported_and_left_alone() {
    const Scratch scratch;
    const std::string junk(4096, 'x');
    const fs::path file = scratch.write("test.db", junk);
    TY_VERIFY_CONTAINS(message_of<Error>([&] { at_version(scratch, 1); }), "damaged");
    QCOMPARE(read_file(file), junk);
  }

  void a_transaction_that_throws_is_undone() {
    const Scratch scratch;
    Database database = at_version(scratch, 1);
    const auto insert_and_fail = [&] {
      database.transaction([&] { database.query("INSERT INTO notes VALUES ('inner')"); });
      throw Cancelled();
    };
    QVERIFY_THROWS_EXCEPTION(Cancelled, database.transaction(insert_and_fail));
    QVERIFY(database.query("SELECT * FROM notes").empty());
  }

  void the_journal_works_on_network_file_systems() {
    const Scratch scratch;
    QCOMPARE(Database(scratch / "test.db").query("PRAGMA journal_mode"), QueryRows{{"delete"}});
  }
};

TY_TEST(DatabaseTest)

}  // namespace ty::testing

#include "database_test.moc"
