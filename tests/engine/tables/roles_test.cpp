#include "engine/data/columns/roles.h"
#include "engine/data/sizes.h"
#include "engine/data/tables/later_table.h"
#include "tests/engine/tables/imported.h"

namespace ty::testing {

class TableRolesTest : public QObject {
  Q_OBJECT

  static std::string inputs_of(const ImportedTable& imported) {
    const Columns columns = imported.profile.columns;
    std::vector<std::string> names;
    for (const size_t input : choose_inputs(columns, {guess_label(columns)}, imported.table.rows, false).inputs)
      names.push_back(columns[input].name);
    return joined(names);
  }

 private slots:
  void an_index_is_no_input_data() {
    QTest::addColumn<QByteArray>("header");
    QTest::newRow("pandas") << QByteArray(",x,label");
    QTest::newRow("read and saved again") << QByteArray("Unnamed: 0,x,label");
    QTest::newRow("Parquet's name") << QByteArray("__index_level_0__,x,label");
    QTest::newRow("R") << QByteArray("x,label");
  }
  void an_index_is_no_input() {
    QFETCH(const QByteArray, header);
    const ImportedTable imported =
        import_table_text(header.toStdString() + "\n7,1.5,a\n2,2.5,b\n9,3.5,a\n4,4.5,b\n5,5.5,a\n");
    QCOMPARE(inputs_of(imported), "x");
    QCOMPARE(imported.table.columns[0].profile.role, Role::index);
    QCOMPARE(parse_profile(serialize_profile(imported.profile)).columns[0].role, Role::index);
  }

  void options_give_roles() {
    const char* text = "a,b,c,d,e\n1,5,x,2,p\n1,6,y,3,q\n2,7,x,4,p\n";
    QCOMPARE(inputs_of(import_table_text(
                 text, {{"label_column", "C"}, {"id_column", "1"}, {"weight_column", "d"}, {"text_column", "e"}})),
             "b");
    TY_VERIFY_CONTAINS(message_of([&] { import_table_text(text, {{"label_column", "nonsense"}}); }),
                       "no column \"nonsense\"");
    TY_VERIFY_CONTAINS(message_of([&] { import_table_text(text, {{"label_column", "a"}, {"id_column", "a"}}); }),
                       "two roles");
    const Scratch scratch;
    const Preview preview = preview_dataset(scratch.write("t.csv", ",user_id,date,label,x\n3,5,2024-01-01,a,1.5\n"),
                                            options_of({{"kind", "table"}}));
    QCOMPARE(in_english(preview.column_roles), "Index (Number)\nId (Number)\nTime (Date)\nLabel (Category)\nNumber");
  }

  void a_label_stands_once_and_in_any_case() {
    TY_VERIFY_CONTAINS(message_of([] { import_table_text("label,x,label\na,1,a\n"); }),
                       "Several columns are called \"label\"");
    const DatasetProfile twice = import_table_text("price,x,price\n1,2,1\n").profile;
    TY_VERIFY_CONTAINS(message_of([&] { require_single_label(0, twice.columns, {}); }), "is there twice");
    const char* text = "x,class\n1,Oak\n2,oak.\n3,A\n4,a\n";
    QCOMPARE(described(import_table_text(text).table), "x:n=1|2|3|4 class:c=Oak|Oak|A|a");
    QCOMPARE(import_table_text(text, {{"keep_label_case", "true"}}).profile.columns[1].distinct, 4);
  }

  void files_and_columns_set_splits_apart() {
    const Scratch scratch;
    scratch.write("contest/train.csv", "x,code,y\n1,007,a\n2,8,b\n3,8,a\n");
    scratch.write("contest/valid/part-0.csv", "Y;x;code\nb;4;8\n");
    scratch.write("contest/test.csv", "x,code\n5,9\n");
    scratch.write("contest/sample_submission.csv", "id,y\n1,a\n");
    const auto [profile, table] = import_table_file(scratch / "contest");
    QCOMPARE(profile.sizes<TableSizes>().rows, 3);
    QCOMPARE(described(*table.validation), "y:c=b x:n=4 code:c=8");
    QCOMPARE(described(*table.test), "x:n=5 code:c=9");
    QCOMPARE(scored_split(table, "y"), table.validation.get());
    QCOMPARE(profile.columns[2].scored_rows, 1);
    TY_VERIFY_CONTAINS(in_english(profile.warnings), "left out: sample_submission.csv");

    const std::string marked = "x,Set,y\n1,TRAIN,a\n2,test,c\n3,train,b\n";
    const Table cut = import_table_text(marked).table;
    QCOMPARE(described(cut), "x:n=1|3 Set:c=TRAIN|train y:c=a|b");
    QCOMPARE(cut.columns[2].profile.distinct, 2);
    QCOMPARE(described(*scored_split(cut, "y")), "x:n=2 Set:c=test y:c=c");
    QCOMPARE(import_table_text(marked, {{"split_column", "none"}}).table.rows, 3);
    QCOMPARE(import_table_text("x,split\n1,test\n2,test\n").table.rows, 2);
    QCOMPARE(import_table_text("x,split\n1,left\n2,test\n").table.rows, 2);
    TY_VERIFY_CONTAINS(message_of([&] { import_table_text(marked + "4,spare,a\n", {{"split_column", "set"}}); }),
                       "line 5: \"spare\"");
  }

  void rows_in_two_splits_are_counted() {
    const auto warnings = [](int values) {
      std::string rows = "id,x,y,split\n901,1,1,test\n902,1,1,test\n903,1,2,test\n";
      for (int row = 0; row < 100; ++row)
        rows +=
            joined({std::to_string(row), std::to_string(row % values), std::to_string(row % values), "train\n"}, ",");
      return in_english(import_table_text(rows).profile.warnings);
    };
    TY_VERIFY_CONTAINS(warnings(100), "2 of the 3 rows that are set apart equal a training row in every column");
    // Among so few values, equal rows are no copies.
    QCOMPARE(warnings(3), "");
  }

  void partition_folders_are_columns() {
    const Scratch scratch;
    scratch.write("run=1/landings/year=2023/shore=far%20east/part-0.csv", "kg\n1\n");
    scratch.write("run=1/landings/year=2024/shore=__HIVE_DEFAULT_PARTITION__/part-0.csv", "kg\n2\n");
    scratch.write("run=1/landings/_SUCCESS", "");
    for (const char* source : {"run=1/landings", "run=1/landings/*/*/*.csv", "run=1/landings/year=*"})
      QCOMPARE(described(import_table_file(scratch / source).table), "kg:n=1|2 year:n=2023|2024 shore:c=far east|");
  }

  void short_years_are_dates_and_versions_are_not() {
    QCOMPARE(described(import_table_text(
                           "us,de,words,release\n1/31/70,02.01.70,3-Jan-70,1.2.10\n2/1/00,31.01.70,4 Jan 70,1.2.11\n")
                           .table),
             "us:d=30|10988 de:d=1|30 words:d=2|3 release:c=1.2.10|1.2.11");
  }

  void what_training_settled_holds_for_later_files() {
    const Scratch scratch;
    const DatasetProfile trained = parse_profile(serialize_profile(
        import_table_text("day;kg;code;split\n1/31/1970;1,5;x;train\n2/1/1970;2,5;7;test\n").profile));
    import_later_table(scratch.write("new.csv", "Code;kg;day;split\n7;1,250;1/2/1970;test\n8;2;2/1/1970;train\n"),
                       trained, scratch / "cache", {});
    QCOMPARE(described(*std::get<std::shared_ptr<const Table>>(load_dataset(scratch / "cache"))),
             "Code:c=7|8 kg:n=1.25|2 day:d=1|31 split:c=test|train");
  }

  void serial_numbers_under_a_date_s_heading_are_dates() {
    const ImportedTable sold = import_table_text("OrderDate;paid to date\n45292;45292\n45293,5;45293\n");
    QCOMPARE(described(sold.table), "OrderDate:d=19723|19724.5 paid to date:n=45292|45293");
    TY_VERIFY_CONTAINS(in_english(sold.profile.warnings), "45293.5 is 2024-01-02 12:00:00");
    const auto read = [](const char* text, const TableOptions& options = {}) {
      return described(import_table_text(text, options).table);
    };
    QCOMPARE(read("created_at,x\n2024-01-01,1\n45293,2\n"), "created_at:d=19723|19724 x:n=1|2");
    QCOMPARE(read("date,start_date,date_id\n19723,20240101,45292\n"),
             "date:n=19723 start_date:n=2.02401e+07 date_id:n=45292");
    QCOMPARE(read("date,landed\n45292,25570\n", {{"dates", "landed"}}), "date:n=45292 landed:d=1");
    QCOMPARE(read("date,x\n45292,1\n", {{"dates", "none"}}), "date:n=45292 x:n=1");
  }

  void a_later_table_has_serial_dates_where_training_had_dates() {
    const Scratch scratch;
    const DatasetProfile trained =
        import_table_text("landed,date\n2024-01-01,45292\n2024-02-01,45293\n", {{"dates", "none"}}).profile;
    const auto later = [&](const char* text) {
      import_later_table(scratch.write("new.csv", text), trained, scratch / "cache", {});
      return described(*std::get<std::shared_ptr<const Table>>(load_dataset(scratch / "cache")));
    };
    QCOMPARE(later("landed,date\n45300,45300\n"), "landed:d=19731 date:n=45300");
    // These are days since 1970, which a model refuses as it does other numbers.
    QCOMPARE(later("landed,date\n19731,45300\n"), "landed:n=19731 date:n=45300");
  }

  void a_file_of_doubtful_kind_is_a_question_data() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("kind");
    QTest::newRow("whole measures") << QByteArray("height,weight,age,sex\n170,65,30,f\n182,80,41,m\n") << "";
    QTest::newRow("three unknown words") << QByteArray("speed,gap,track\n1,2,3\n") << "";
    QTest::newRow("fractions") << QByteArray("height,weight,age,sex\n1.70,65,30,f\n1.82,80,41,m\n") << "table";
    QTest::newRow("fractions without a header")
        << QByteArray("5.1,3.5,1.4,0.2,setosa\n4.9,3.0,1.4,0.2,setosa\n") << "table";
    QTest::newRow("texts and labels") << QByteArray("text,label\nlate again,bad\non time,good\n") << "table";
    QTest::newRow("two ends") << QByteArray("from,to,age,sex\n1,2,30,f\n") << "graph";
    QTest::newRow("names and a weight") << QByteArray("depot,yard,weight\nx,y,2\n") << "graph";
  }
  void a_file_of_doubtful_kind_is_a_question() {
    QFETCH(const QByteArray, text);
    QFETCH(const QString, kind);
    const Scratch scratch;
    const fs::path file = scratch.write("t.csv", text.toStdString());
    const auto import = [&] { return import_dataset(file, "", import_options(), scratch / "cache").kind; };
    if (!kind.isEmpty()) {
      QCOMPARE(import(), kind.toStdString());
      return;
    }
    TY_VERIFY_CONTAINS(message_of<Question>(import), "option kind");
    const Preview preview = preview_dataset(file, import_options());
    QCOMPARE(preview.answers.size(), 2);
    QVERIFY(!preview.rows.empty());
  }
};

TY_TEST(TableRolesTest)

}  // namespace ty::testing

#include "roles_test.moc"
