#include "engine/data/kinds.h"
#include "engine/data/sizes.h"
#include "tests/engine/tables/imported.h"

namespace ty::testing {

class TableReaderTest : public QObject {
  Q_OBJECT

 private slots:
  void init() { TY_SKIP_WITHOUT_TABLES(); }

  void reads_files_as_people_save_them_data() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* name, const std::string& text,
                        const char* expected = "a:n=1.5|2000 b:c=x|y z c:n=3|") {
      QTest::newRow(name) << QByteArray::fromStdString(text) << QString(expected);
    };
    row("clean", "a,b,c\n1.5,x,3\n2000,y z,\n");
    row("gzip", gzipped("a,b,c\n1.5,x,3\n2000,y z,\n"));
    row("mark, mixed line ends",
        "\xEF\xBB\xBF"
        "a,b,c\r\n1.5,x,3\n2000,y z,\r");
    row("tabs", "a\tb\tc\n1.5\tx\t3\n2000\ty z\t");
    row("blanks", "  a   b  c\n 1.5 x\t3 \n2000 \"y z\" NA\n");
    row("German", "sep=;\na;b;c\n1,5;x;3\n2.000;y z;\n");
    row("padding", "a , b , c\n1.5 ,   \"x\" , 3\n2000, y z, ?\n");
    row("titles, empty rows", "Report,,\nMade on,2024-01-01\n\na,b,c\n,,\n1.5,x,3\n  \n2000,y z,\n\n");
    row("separators at the end", "a,b,c,\n1.5,x,3,\n2000,y z,,\n");
    row("empty quotes at the end", "a,b,\"\"\n1,\"x,\"\"\" ,\"\"\n2,y,,\n", "a:n=1|2 b:c=x,\"|y");
    row("joined files", "a,b,c\n1.5,x,3\na,b,c\n# more\n2000,y z,null\n");
    row("totals", "a,b,c\n1.5,x,3\n2000,y z,\nTotal,,3\n,,\n");
    row("Total as a category", "a,b\nTotal,1\nTotal,2\n", "a:c=Total|Total b:n=1|2");
    row("months in words", "a,b\n2 January 1970,May\n\"Feb 1, 1970\",June\n03-jan-1970,May\n",
        "a:d=1|31|2 b:c=May|June|May");
    row("money", "a,b,c\n$1.50,x,3%\n\"$2,000\",y z,-\n");
    row("numbered columns and a label", "0,1,2,kind\n5,3,8,x\n2,9,4,y\n", "0:n=5|2 1:n=3|9 2:n=8|4 kind:c=x|y");
    row("columns numbered from 1", "kind,1,2,3,4,5\nx,2,8,3,5,1\ny,5,2,3,7,2\n",
        "kind:c=x|y 1:n=2|5 2:n=8|2 3:n=3|3 4:n=5|7 5:n=1|2");
    row("data that counts on", "1,2,3,4,5\n6,7,8,9,10\n", "1:n=1|6 2:n=2|7 3:n=3|8 4:n=4|9 5:n=5|10");
    row("data that counts, with a class", "0,1,2,x\n5,3,8,x\n", "1:n=0|5 2:n=1|3 3:n=2|8 4:c=x|x");
    row("no header", "|a note\n1, x, ?\n2, y, 4\n", "1:n=1|2 2:c=x|y 3:n=|4");
    row("comment marks", "# of rooms,colour\n1,#fff\n2,%\n", "# of rooms:n=1|2 colour:c=#fff|%");
    row("quotes", "a,b\n1,\"x\n\"\"y\"\", z\"\n2,5\" nail\n", "a:n=1|2 b:c=x\n\"y\", z|5\" nail");
    row("codes", "zip,land,long\n007,NA,20240101\n7,NZ,20240100\n7,?,20240101\n7,NZ,20240100\n",
        "zip:c=007|7|7|7 land:c=NA|NZ||NZ long:c=20240101|20240100|20240101|20240100");
    row("dates",
        "iso,de,us,unsure\n1970-01-02T18:00+06:00,02.01.1970,1/2/1970,1/2/1970\n1970-02-01,31.01.1970,1/31/1970,\n",
        "iso:d=1.5|31 de:d=1|30 us:d=1|30 unsure:d=1|");
    row("dates in doubt", "a,b\n1,1/2/1970\n", "a:n=1 b:c=1/2/1970");
    row("odd names", ",a,a\n0,5,6\n1,7,8\n", "1:n=0|1 a:n=5|7 a_3:n=6|8");
    row("R's row names", "\"a\",\"b\"\n\"1\",5,6\n\"2\",7,8\n", "1:n=1|2 a:n=5|7 b:n=6|8");
    row("LibSVM", "# note\r\n+1 2:0.5 0:0 # 9:9\r\n\r\n-1\t1:1e3\r\n0",
        "label:n=1|-1|0 f0:n=0|| f1:n=|1000| f2:n=0.5||");
    row("LibSVM with queries", gzipped("2 qid:20000001 1:7\n0 qid:20000000 1:8\n"),
        "label:n=2|0 qid:c=20000001|20000000 f0:n=| f1:n=7|8");
    row("times are no LibSVM", "1 06:00\n2 18:00\n", "1:n=1|2 2:d=0.25|0.75");
    row("durations", "lap,x\n12:00:00,a\n36:00,b\n", "lap:d=0.5|1.5 x:c=a|b");
    row("years as names", "land,2019,2020,2021\nx,5,6,9\n", "land:c=x 2019:n=5 2020:n=6 2021:n=9");
  }
  void reads_files_as_people_save_them() {
    QFETCH(QByteArray, text);
    QTEST(described(import_table_text(text.toStdString()).table), "expected");
  }

  void names_the_line_and_the_cause_data() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* name, const std::string& text, const char* expected) {
      QTest::newRow(name) << QByteArray::fromStdString(text) << QString(expected);
    };
    const std::string start = "Title\n\na,b,c\n1.5,\"x\ny\",2\n2,y,3\n3,y,4\n";
    row("short row", start + "4,y\n", "line 8: This row has 2 columns");
    row("long row", start + "4,y,5,6\n", "line 8: This row has 4 columns");
    row("short row without quotes", "a,b,c\r\n1,2,3\r\n\r\n4,5\r\n", "line 4: This row has 2 columns");
    row("long row without quotes", "a,b\n1,2\n3,4,,\n5,6\n5,6,,7\n", "line 5: This row has 4 columns");
    row("the earlier of two faults", start + "4,y,--5\n4,y\n", "line 8: \"--5\"");
    row("LibSVM, index twice", "1 1:1 2:1\n0 2:1 1:1 2:3\n1 1:1 2:1\n", "line 2: \"2:3\" does not fit");
    row("LibSVM, several labels", "1,234 1:1 2:1\n", "line 1: \"1,234\" does not fit");
    row("LibSVM, a word", "1 1:1 2:1\n0 1:x\n", "line 2: \"x\" in the column \"f1\"");
    row("LibSVM, too wide", "1 1:1\n0 4000000000:1\n", "line 2: The index 4000000000 is too high");
    row("open quote", start + "4,\"y,5\n5,y,6\n", "line 8: The quote");
    row("quote closed by a later row", start + "4,\"y,5\n5,\"y\",6\n", "line 8: The quote before y,5");
    row("inner quote", start + "4,\"y\" z,5\n", "line 8: The value \"y\" z");
    row("text among numbers", start + "4,y,five\n", "line 8: \"five\" in the column \"c\"");
    row("too large", start + "4,y,1e39\n", "line 8: The value 1e39 in the column \"c\"");
    row("other mark", start + "4.5,y,1\n\"4,5\",y,1\n", "line 9: 4,5 in the column \"a\"");
    row("not UTF-8", start + "4,\xE4,5\n", "line 8: This is not UTF-8");
    row("thousands or decimals", "a;b\n1;2\n1.250;3\n", "line 3: 1.250 in the column \"a\"");
    row("thousands beside whole numbers", "a,b\n999,2\n1.000,3\n", "line 3: 1.000 in the column \"a\"");
    row("infinite", read_file(table_case("infinite-value.csv")),
        "line 42: The value inf in the column \"cost_per_trip\"");
    row("gzip without its end", gzipped(start).substr(0, gzipped(start).size() - 8), "cut short");
    row("broken Parquet", read_file(table_case("typed.parquet")).substr(0, 200), "Parquet file cannot be read");
    row("only a header", "a,b,c\n", "no rows");
    row("empty", "", "no rows");
  }
  void names_the_line_and_the_cause() {
    QFETCH(QByteArray, text);
    QFETCH(QString, expected);
    const Scratch scratch;
    const fs::path file = scratch.write("t.csv", text.toStdString());
    const QString message = message_of([&] { import_dataset(file, "table", import_options(), scratch / "cache"); });
    TY_VERIFY_CONTAINS(message, "t.csv");
    TY_VERIFY_CONTAINS(message, expected);
    QCOMPARE(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
  }

  void options_overrule_what_is_detected() {
    QCOMPARE(described(import_table_text("a;b\n1.250;3\n", {{"decimal_comma", "true"}}).table), "a:n=1250 b:n=3");
    QCOMPARE(described(import_table_text("5,6\n1,2\n", {{"header", "true"}}).table), "5:n=1 6:n=2");
    QCOMPARE(described(import_table_text("a,b\nc,d\n", {{"header", "false"}}).table), "1:c=a|c 2:c=b|d");
    QCOMPARE(described(import_table_text("a;b,c\nx;y,1\n", {{"separator", "comma"}}).table), "a;b:c=x;y c:n=1");
    QCOMPARE(described(import_table_text("\"a, m\",b,c\n1.0,2,3\n", {{"categories", "a, m,3"}}).table),
             "a, m:c=1.0 b:n=2 c:c=3");
    TY_VERIFY_CONTAINS(message_of([] { import_table_text("a,b\n1,2\n", {{"categories", "z"}}); }), "no column \"z\"");
    QCOMPARE(described(import_table_text("a,b,c\n007,-999.0,none given\n8,1,-999\n9,2,x\n",
                                         {{"numbers", "a"}, {"missing_values", "-999, none given"}})
                           .table),
             "a:n=7|8|9 b:n=|1|2 c:c=||x");
    TY_VERIFY_CONTAINS(message_of([] { import_table_text("a,b\n1,2\n", {{"categories", "a"}, {"numbers", "1"}}); }),
                       "\"a\" is in both");
  }

  void doubtful_categories_get_a_warning() {
    const char* text = "n,load,sum,line\n1,8 t,1.5-,north\n2,12.5t,2,North\n3,9 t,3-,south\n";
    const QString warnings = in_english(import_table_text(text).profile.warnings);
    for (const char* part : {"\"8 t\" in the column \"load\"", "\"1.5-\" in the column", "\"north\" and \"North\""})
      TY_VERIFY_CONTAINS(warnings, part);
    const TableOptions numbers = {{"numbers", "load, sum"}};
    TY_VERIFY_CONTAINS(described(import_table_text(text, numbers).table), "load:n=8|12.5|9 sum:n=-1.5|2|-3");
    TY_VERIFY_CONTAINS(message_of([&] { import_table_text(text + std::string("4,9 kg,1,x\n"), numbers); }),
                       "line 5: \"9 kg\"");
  }

  void bad_rows_are_skipped_on_request() {
    for (const std::string good : {"a,b\n1,x\n2,y\n", "a,b\n1,\"x\"\n2,y\n"}) {
      const std::string text = good + "five,z\n6\n7,y,8\n3,y\n4,x\n";
      TY_VERIFY_CONTAINS(message_of<BadRow>([&] { import_table_text(text); }), "skip_bad_rows");
      const DatasetProfile profile = import_table_text(text, {{"skip_bad_rows", "true"}}).profile;
      QCOMPARE(profile.fingerprint, import_table_text(good + "3,y\n4,x\n").profile.fingerprint);
      QCOMPARE(profile.sizes<TableSizes>().skipped_rows.value_or(0), 3);
      TY_VERIFY_CONTAINS(in_english(profile.warnings), "3. The first is in t.csv, line 4");
    }
  }

  void a_stored_profile_has_histograms() {
    using Counts = std::vector<int64_t>;
    const DatasetProfile made = import_table_text("whole,real,word\n1,0.5,x\n3,10.5,y\n3,,y\n,1.2,\n").profile;
    const std::vector<ColumnProfile> columns = parse_profile(serialize_profile(made)).columns;
    QCOMPARE(columns[0].histogram.counts, (Counts{1, 0, 2}));
    const ColumnHistogram& real = columns[1].histogram;
    QCOMPARE(real.counts, (Counts{1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}));
    QCOMPARE(std::tuple(real.low, real.high, real.bin_width), std::tuple(0.5, 10.5, 0.5));
    QCOMPARE(joined(columns[2].histogram.categories), "y, x");
    QCOMPARE(columns[2].histogram.counts, (Counts{2, 1}));
    QVERIFY(parse_profile("version: 1 columns { name: 'a' type: 'number' }").columns.at(0).histogram.counts.empty());
    // As the first version of the cache had it.
    QCOMPARE(made.fingerprint, "f7b8679dbc1ce9cb");
  }

  void parquet_equals_its_csv_whatever_the_files_name() {
    const Scratch scratch;
    const auto parquet = import_table_file(scratch.write("it's [a]*.bin", read_file(table_case("typed.parquet"))));
    QCOMPARE(described(parquet.table),
             "x \"y\":n=1.5||0.125 code:c=007|7|007 day:d=19782|1| count:n=12|-3|40 note:c=a, b||ü");
    const auto csv = import_table_text(
        "\"x \"\"y\"\"\",code,day,count,note\n1.5,007,2024-02-29,12,\"a, b\"\n,7,1970-01-02,-3,\n0.125,007,,40,ü\n");
    QCOMPARE(parquet.profile.fingerprint, csv.profile.fingerprint);
    QCOMPARE(parquet.profile.sizes<TableSizes>().missing, 3);
  }

  void a_table_larger_than_its_buffers_keeps_its_order() {
    constexpr int kRows = 200000, kColumns = 50;
    std::string text;
    for (int row = 0; row < kRows; ++row) {
      text += std::to_string(row);
      for (int column = 1; column < kColumns - 1; ++column)
        text += {',', static_cast<char>('0' + (row / 3 + column) % 7)};
      text += row % 100000 == 0 ? ",x\n" : ",y\n";
    }
    const Table table = import_table_text(text).table;
    QCOMPARE(table.rows, kRows);
    QVERIFY(table.numbered_rows);
    int wrong = 0;
    for (int column = 0; column < kColumns - 1; ++column) {
      for (int row = 0; row < kRows; ++row)
        wrong += table.columns[column].numbers[row] != (column == 0 ? row : (row / 3 + column) % 7);
    }
    QCOMPARE(wrong, 0);
    QCOMPARE(std::ranges::count(table.columns.back().codes, 0U), 2);
  }

  void a_late_fault_has_its_line() {
    std::string text = "a,b,late\n";
    for (int row = 0; row < 90000; ++row) text += "1," + std::string(100, 'x') + (row < 80000 ? ",\n" : ",7\n");
    QCOMPARE(import_table_text(text).profile.columns[2].type, "number");
    TY_VERIFY_CONTAINS(message_of([&] { import_table_text(text + "x,y,1\n"); }), "line 90002: \"x\"");
    TY_VERIFY_CONTAINS(message_of([&] { import_table_text(text + "1,y\n"); }), "line 90002: This row has 2");
  }

  void pieces_end_between_rows() {
    constexpr int kRows = 20000;
    const std::string note = "a\r\n" + std::string(100, 'b') + "\r\n1,c";
    std::string text = "\xEF\xBB\xBFn,note,blank\r\n";
    for (int row = 0; row < kRows; ++row) text += std::to_string(row) + ",\"" + note + "\",\r\n";
    const auto [profile, table] = import_table_text(gzipped(text) + gzipped("Total,,\r\n"));
    QCOMPARE(table.rows, kRows);
    QVERIFY(table.numbered_rows);
    QCOMPARE(table.columns[1].spellings.size(), 1);
    TY_VERIFY_CONTAINS(in_english(profile.warnings), "Line 60002 (\"Total,,\") was skipped");
  }

  void a_damaged_cache_is_refused() {
    const Scratch scratch;
    import_dataset(scratch.write("t.csv", "a,b\n1,x\n2,y\n"), "table", import_options(), scratch / "cache");
    const std::string whole = read_file(scratch / "cache");
    for (size_t at = 0; at < whole.size(); at += 3) {
      std::string changed = whole;
      changed[at] = static_cast<char>(~changed[at]);
      TY_VERIFY_CONTAINS(message_of<Error>([&] { load_dataset(scratch.write("bad", changed)); }), "damaged");
      TY_VERIFY_CONTAINS(message_of<Error>([&] { load_dataset(scratch.write("bad", whole.substr(0, at))); }),
                         "damaged");
    }
  }

  void claims_only_what_is_no_edge_list() {
    const Scratch scratch;
    const auto claims = [&](const std::string& text, const TableOptions& options = {}) {
      return data::table_kind().claims(scratch.write("t.csv", text), options_of(options));
    };
    const std::string odd = read_file(table_case("odd-headers.csv"));
    QVERIFY(claims(odd));
    QVERIFY(claims(read_file(table_case("typed.parquet"))));
    QVERIFY(claims("feature1,feature2,feature3,feature4,feature5\n1,2,3,4,5\n"));
    QVERIFY(claims("39,State,7,BA,13,single,clerk,low\n50,Self,8,BA,13,married,boss,high\n"));
    QVERIFY(!claims(odd, {{"source", "1"}}));
    for (const char* edges :
         {"a,b\n1,2\n", "speed,gap,track\n1,2,3\n", "Source,Target,Type,Id,Label,timeset,Weight\n1,2,Directed,0,,,1\n",
          "origin,dest,miles,seats,carrier\nA,B,1,2,X\n", "gene1,gene2,p,q,method\nA,B,1,2,X\n",
          "user,item,price,shop,basket\n1,2,3,4,5\n", "home,away,goals,fouls,venue\nA,B,1,2,X\nB,C,1,2,Y\n",
          "a,b,weight,time,type\nx,y,1,2,z\n", "1,2,3,4,5,6,7,9\n2,3,4,5,6,7,8,1\n", "1 2 3 4 5 6 7 8 9\n", ""}) {
      QVERIFY2(!claims(edges), edges);
    }
  }

  void the_preview_shows_types_and_problems() {
    const Scratch scratch;
    const Preview good = preview_dataset(table_case("odd-headers.csv"), import_options());
    QCOMPARE(good.kind, "table");
    QCOMPARE(joined(good.column_names, "|"), "load [t]|age<5|length, m|Größe|late");
    QCOMPARE(in_english(good.column_roles), "Number\nNumber\nNumber\nNumber\nCategory");
    QCOMPARE(joined(good.rows.at(1), "|"), "60|1|11|3|yes");
    QCOMPARE(good.detected.get("separator"), "comma");
    QVERIFY(!good.problem);
    const Preview bad = preview_dataset(scratch.write("t.csv", "a,b\n1,2\n3,4\n5\n"), options_of({{"kind", "table"}}));
    QCOMPARE(bad.rows.size(), 3);
    QCOMPARE(bad.problem.value().where().line, 4);
    QVERIFY(bad.can_skip_problem);
  }

  void without_duckdb_only_what_needs_it_is_lost() {
    const Scratch scratch;
    qputenv("TRAINYARD_MODULES", scratch.path().c_str());
    const QString message = message_of<Error>([] { import_table_file(table_case("typed.parquet")); });
    const DatasetProfile graph =
        import_dataset(scratch.write("g.txt", "a b\n"), "", import_options(), scratch / "cache");
    qunsetenv("TRAINYARD_MODULES");
    TY_VERIFY_CONTAINS(message, "DuckDB, which cannot be loaded");
    QCOMPARE(graph.sizes<GraphSizes>().edges, 1);
  }
};

TY_TEST(TableReaderTest)

}  // namespace ty::testing

#include "reader_test.moc"
