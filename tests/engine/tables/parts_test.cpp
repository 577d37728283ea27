#include "engine/data/dispatch.h"
#include "tests/engine/tables/imported.h"

namespace ty::testing {

class TablePartsTest : public QObject {
  Q_OBJECT

 private slots:
  void init() { TY_SKIP_WITHOUT_TABLES(); }

  void a_folder_is_its_parts() {
    const Scratch folder;
    folder.write("_SUCCESS", "");
    folder.write(".part-1.csv.crc", "crc");
    folder.write("part-0.csv", "");
    folder.write("part-1.csv", "a,b\n");
    folder.write("part-2.csv", "a,b\n1,x\n");
    folder.write("part-3.csv.gz", gzipped("b,a\ny,2\n"));
    const auto [profile, table] = import_table_file(folder.path());
    QCOMPARE(described(table), "a:n=1|2 b:c=x|y");
    QCOMPARE(in_english(profile.warnings), "");
    folder.write("part-4.csv", "a,c\n3,z\n");
    folder.write("part-5.csv", "4,z,5\n");
    TY_VERIFY_CONTAINS(message_of([&] { import_table_file(folder.path()); }),
                       "part-4.csv: This part has other columns than part-1.csv. Missing: \"b\". Extra: \"c\". Fix or "
                       "move away the parts that differ: part-4.csv, part-5.csv.");
  }

  void a_file_of_labels_is_not_stacked_under_its_texts() {
    const Scratch folder;
    folder.write("reviews_text.txt", "a fine day out\nnot what I had hoped\n");
    folder.write("reviews_Labels.txt", "1\n0\n");
    TY_VERIFY_CONTAINS(message_of([&] { import_table_file(folder.path()); }), "holds the labels of reviews_text.txt");
  }

  void parts_may_all_lack_a_header() {
    const Scratch folder;
    folder.write("0.csv", "x,p\nx,q\n");
    folder.write("1.csv", "y,r\nz,p\n");
    QCOMPARE(described(import_table_file(folder.path()).table), "1:c=x|x|y|z 2:c=p|q|r|p");
  }

  void a_narrow_file_of_measurements_is_a_table() {
    const Scratch folder;
    const auto kind = [&](const char* text) { return kind_of(folder.write("data.csv", text), import_options()); };
    QCOMPARE(kind("income,food\n420.15,255.83\n541.41,310.95\n"), "table");
    QCOMPARE(kind("day,visitors\n2010-01-01,39\n2010-01-02,41\n"), "table");
    QCOMPARE(kind("width,height,depth,age,kind\n1.5,2.25,3,4,a\n2,1.75,3.5,6,b\n"), "table");
    QCOMPARE(kind("width,height,species\n1.5,2.25,a\n2,1.75,b\n"), "table");
    QCOMPARE(kind("user,film,stars\n1,2,3.5\n2,7,4\n"), "graph");
    QCOMPARE(kind("paper1,paper2,field,venue\n1001.0234,1002.1111,a,x\n1002.1111,1003.0042,b,y\n"), "graph");
  }

  void libsvm_is_as_wide_as_its_widest_part() {
    const Scratch folder;
    folder.write("0", "");
    folder.write("1", "1 0:5\n");
    folder.write("2.gz", gzipped("0 1:6\n"));
    QCOMPARE(kind_of(folder.path(), import_options()), "table");
    const auto [profile, table] = import_table_file(folder.path());
    QCOMPARE(described(table), "label:n=1|0 f0:n=5| f1:n=|6");
    QCOMPARE(profile.format, "libsvm");
    QVERIFY(table.sparse && !table.numbered_rows);
    QVERIFY(!import_table_text("a,b\n1,2\n").table.sparse);
  }

  void a_glob_is_the_files_that_match() {
    const Scratch scratch;
    fs::create_directory(scratch / "[old]");
    scratch.write("[old]/part-0.csv", "a,b\n1,x\n");
    scratch.write("[old]/other.csv", "c\n");
    const fs::path glob = scratch / "[old]/part-*.csv";
    const std::string stamp = source_stamp(glob).value();
    scratch.write("[old]/part-1.csv", "a,b\n2,y\n");
    QVERIFY(source_stamp(glob).value() != stamp);
    QCOMPARE(described(import_table_file(glob).table), "a:n=1|2 b:c=x|y");
    QCOMPARE(joined(preview_dataset(glob, options_of({{"kind", "table"}})).column_names), "a, b");
    QVERIFY(!source_stamp(scratch / "*.tsv"));
    TY_VERIFY_CONTAINS(message_of([&] { import_table_file(scratch / "*.tsv"); }), "No data file");
  }

  void parquet_parts_of_one_age_are_told_apart() {
    const Scratch folder;
    const Scratch elsewhere;
    const auto an_hour_ago = fs::file_time_type::clock::now() - std::chrono::hours(1);
    const auto write_part = [&](const char* name, const std::string& rows) {
      open_queries()->run("COPY (" + rows + ") TO '" + (folder / name).string() + "'");
      fs::last_write_time(folder / name, an_hour_ago);
    };
    write_part("0.parquet", "SELECT 10 + range AS a, 20 + range AS b FROM range(2)");
    write_part("1.parquet", "SELECT 40 + range AS b, 30 + range AS a FROM range(2)");
    write_part("2.parquet", "SELECT 50 + range AS a, 60 + range AS b FROM range(3)");
    QCOMPARE(described(import_table_file(folder.path()).table), "a:n=10|11|30|31|50|51|52 b:n=20|21|40|41|60|61|62");
    import_dataset(folder.path(), "vectors", import_options(), elsewhere / "cache");
    const auto vectors = std::get<Vectors>(load_dataset(elsewhere / "cache"));
    QCOMPARE(QList<float>(vectors.values.begin(), vectors.values.end()),
             QList<float>({10, 20, 11, 21, 30, 40, 31, 41, 50, 60, 51, 61, 52, 62}));
  }

  void parquet_holds_edges_too() {
    const Scratch scratch;
    const auto import_edges = [&](const char* weight) {
      return import_dataset(table_case("typed.parquet"), "graph",
                            options_of({{"source", "code"}, {"target", "count"}, {"weight", weight}}),
                            scratch / "cache");
    };
    const fs::path text = scratch.write("edges.txt", "007 12\n7 -3\n007 40\n");
    QCOMPARE(import_edges("none").fingerprint,
             import_dataset(text, "graph", import_options(), scratch / "cache").fingerprint);
    TY_VERIFY_CONTAINS(message_of([&] { import_edges("1"); }), "typed.parquet, line 2: ");
  }
};

TY_TEST(TablePartsTest)

}  // namespace ty::testing

#include "parts_test.moc"
