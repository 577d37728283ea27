// Sources of every kind that change during their import. They are tested here, beside the writers of the stores.

#include <sys/stat.h>

#include <fstream>

#include "engine/sql/query.h"
#include "tests/engine/images/support.h"

namespace ty::testing {
namespace {

struct Changing {
  const char* kind;
  fs::path source;
  fs::path victim;
  Assignments options;
};

std::string numbered_rows(const QString& pattern, int count) {
  std::string text;
  for (int row = 0; row < count; ++row) text += pattern.arg(row).toStdString();
  return text;
}

Changing write_source(const Scratch& scratch, const QString& format) {
  const auto one_file = [&](const char* kind, const char* name, const std::string& contents) {
    return Changing{kind, scratch.write(name, contents), scratch / name};
  };
  if (format == "edges") return one_file("graph", "edges.txt", numbered_rows("a%1 b%1\n", 400'000));
  if (format == "table") return one_file("table", "rows.csv", "a,b\n" + numbered_rows("%1,x\n", 1000));
  if (format == "word2vec") return one_file("vectors", "words.txt", "9000 2\n" + numbered_rows("w%1 0.5 1\n", 9000));
  if (format == "cifar") return one_file("images", "data_batch_1.bin", std::string(size_t{600} * 3073, 1));
  if (format == "test triples") {
    const fs::path test = scratch.write("held.tsv", numbered_rows("a%1\tknows\tb%1\n", 1000));
    return {"triples", scratch.write("facts.tsv", read_file(test)), test, {"test=" + test.string()}};
  }
  if (format == "stored vectors") {
    import_dataset(write_source(scratch, "word2vec").source, "vectors", import_options(), scratch / "stored");
    return {"vectors", scratch / "stored", scratch / "stored"};
  }
  const fs::path folder = scratch / "set";
  fs::create_directory(folder);
  if (format == "parts") {
    scratch.write("set/0.txt", "a b\n");
    return {"graph", folder, scratch.write("set/1.txt", "c d\n")};
  }
  if (format == "labels") {
    scratch.write("set/x_train.npy", npy("|u1", "(2, 2)", ramp(4)));
    return {"images", folder, scratch.write("set/y_train.npy", npy("|u1", "(2,)", ramp(2)))};
  }
  Records records;
  for (int row = 0; row < 1000; ++row)
    records[std::to_string(1000 + row)] = datum({1, 16, 16}, ramp(256, row), row % 2);
  if (format == "lmdb") return {"images", write_lmdb(folder / "store", records), folder / "store/data.mdb"};
  std::vector<fs::path> tables = folder_entries(write_leveldb(folder / "store", records));
  std::erase_if(tables, [](const fs::path& file) { return file.extension() != ".ldb"; });
  return {"images", folder / "store", std::ranges::max(tables)};
}

std::pair<int64_t, int64_t> change_time(const fs::path& file) {
  struct stat facts = {};
  ::stat(file.c_str(), &facts);
  return {facts.st_ctim.tv_sec, facts.st_ctim.tv_nsec};
}

/// All but the cut keep the file's size and its modification time.
void change(const fs::path& file, const QString& how) {
  const auto modified = fs::last_write_time(file);
  const std::string contents = read_file(file);
  if (how == "cut") return fs::resize_file(file, 0);
  if (how == "replaced") write_file(file, contents, Durability::cached);
  // The clock of files may tick only every few milliseconds.
  for (const auto before = change_time(file); how == "rewritten" && change_time(file) == before;)
    std::fstream(file) << contents;
  fs::last_write_time(file, modified);
}

}  // namespace

class ChangingSourceTest : public QObject {
  Q_OBJECT

 private slots:
  void a_file_that_changes_gives_no_dataset_data() {
    QTest::addColumn<QString>("format");
    QTest::addColumn<QString>("how");
    for (const char* format : {"edges", "parts", "table", "test triples", "word2vec", "stored vectors", "cifar",
                               "labels", "lmdb", "leveldb"}) {
      for (const char* how : {"cut", "rewritten", "replaced"}) QTest::addRow("%s, %s", format, how) << format << how;
    }
  }
  void a_file_that_changes_gives_no_dataset() {
    QFETCH(const QString, format);
    QFETCH(const QString, how);
    if (format == "table" && why_no_duckdb()) QSKIP("Tables cannot be read here.");
    const Scratch scratch;
    const Changing changing = write_source(scratch, format);
    // A store is open only from the second report on.
    int reports_left = format.endsWith("db") || format == "cifar" ? 2 : 1;
    const Progress progress{.listener = [&](const Text&, double) {
      if (--reports_left == 0) change(changing.victim, how);
    }};
    TY_VERIFY_CONTAINS(
        message_of([&] {
          import_dataset(changing.source, changing.kind, options_from(changing.options), scratch / "cache", progress);
        }),
        QString::fromStdString(changing.victim.string() + ": This file changed while it was being read."));
    QVERIFY(!fs::exists(scratch / "cache"));
  }

  void other_files_of_a_picture_folder_may_change() {
    const Scratch scratch;
    fs::create_directories(scratch / "set/cat");
    fs::create_directories(scratch / "set/dog");
    scratch.write("set/notes.txt", "first");
    scratch.write("set/dog/2.png", grey_png(2));
    const Progress progress{.listener = [&](const Text&, double) {
      scratch.write("set/notes.txt", "second");
      scratch.write("set/dog/2.png", grey_png(3));
    }};
    scratch.write("set/cat/1.png", grey_png(1));
    const DatasetProfile profile =
        import_dataset(scratch / "set", "images", import_options(), scratch / "cache", progress);
    QCOMPARE(profile.fingerprint, Imported(scratch / "set").profile.fingerprint);
  }
};

TY_TEST(ChangingSourceTest)

}  // namespace ty::testing

#include "changing_test.moc"
