#include "engine/data/sizes.h"
#include "engine/data/tables/later_table.h"
#include "tests/engine/tables/imported.h"
#include "tests/support/workbooks.h"

namespace ty::testing {

class TypedFormatsTest : public QObject {
  Q_OBJECT

  Scratch scratch_;

  QString read(const char* name, const std::string& contents, const TableOptions& options = {}) const {
    return described(import_table_file(scratch_.write(name, contents), options).table);
  }
  QString refusal(const char* name, const std::string& contents, const TableOptions& options = {}) const {
    return message_of([&] { read(name, contents, options); });
  }
  ImportedTable read_parquet(const std::string& select, const TableOptions& options = {}) const {
    return import_table_file(write_parquet(scratch_ / "t.parquet", select), options);
  }

 private slots:
  void parquet_keeps_its_types() {
    TY_SKIP_WITHOUT_TABLES();
    const std::string rows =
        "FROM (VALUES (1.250::DECIMAL(6, 3), '1,5', '1.1', true), (2.500, '2,5', '1.10', NULL)) t(price, size, release, ok)";
    const ImportedTable kept = read_parquet(rows);
    QCOMPARE(described(kept.table), "price:n=1.25|2.5 size:c=1,5|2,5 release:c=1.1|1.10 ok:c=true|");
    TY_VERIFY_CONTAINS(in_english(kept.profile.warnings), "declares the column \"size\" as text");
    QCOMPARE(described(read_parquet(rows, {{"numbers", "size"}, {"categories", "price"}}).table),
             "price:c=1.250|2.500 size:n=1.5|2.5 release:c=1.1|1.10 ok:c=true|");
    TY_VERIFY_CONTAINS(message_of([&] { read_parquet("SELECT unnest([1, 'inf'::DOUBLE]) AS ratio"); }),
                       "line 2: The value inf in the column \"ratio\"");
    QCOMPARE(
        described(read_parquet("SELECT unnest([-999, 'nan'::DOUBLE, 2]) AS x", {{"missing_values", "-999"}}).table),
        "x:n=||2");
  }

  void ids_and_times_keep_their_precision() {
    TY_SKIP_WITHOUT_TABLES();
    const Table table =
        read_parquet(
            "SELECT 9007199254740993 + range AS order_id, 1700000001 + range AS epoch, "
            "TIMESTAMPTZ '2024-01-01 01:00:00.25+01' AS zoned, TIMESTAMP_NS '2024-01-01 00:00:01' AS fine FROM range(2)")
            .table;
    QCOMPARE(table.columns[0].spellings[0], "9007199254740993");
    QCOMPARE(table.columns[0].spellings[1], "9007199254740994");
    QVERIFY(table.columns[1].exact(1) == 1700000002);
    QVERIFY(std::abs((table.columns[2].exact(0) - 19'723) * 86'400 - 0.25) < 1e-3);
    QVERIFY(std::abs((table.columns[3].exact(0) - 19'723) * 86'400 - 1) < 1e-3);
  }

  void durations_are_days_in_every_format() {
    TY_SKIP_WITHOUT_TABLES();
    const fs::path file = scratch_ / "t.parquet";
    for (const auto& [unit, count] : {std::pair("s", "129600"), std::pair("ns", "129600000000000")}) {
      open_queries()->run(
          "COPY (SELECT " + std::string(count) + "::BIGINT AS wait, 2::BIGINT AS plain) TO '" + file.string() +
          R"(' (KV_METADATA {pandas: '{"columns": [{"field_name": "wait", "numpy_type": "timedelta64[)" + unit +
          R"(]"}]}'}))");
      QCOMPARE(described(import_table_file(file).table), "wait:n=1.5 plain:n=2");
    }
    QCOMPARE(read("t.xlsx", workbook({{"S", sheet_row(text_cell("wait")) + sheet_row(number_cell("1.5", 3))}})),
             "wait:n=1.5");
    QCOMPARE(read("t.csv", "k,wait\n1,1 days 12:00:00\n2,-1 days +18:00:00\n3,\"1 day, 6:00:00\"\n"),
             "k:n=1|2|3 wait:n=1.5|-0.25|1.25");

    const ImportedTable stored = import_table_file(file, {{"numbers", "wait"}});
    QCOMPARE(described(stored.table), "wait:n=1.296e+14 plain:n=2");
    import_later_table(file, stored.profile, scratch_ / "cache", {});
    QCOMPARE(described(*std::get<std::shared_ptr<const Table>>(load_dataset(scratch_ / "cache"))),
             described(stored.table));
  }

  void merged_cells_fill_their_rows() {
    const auto row = [](const std::string& first, const std::string& second) {
      return "<row><c t='str'><v>" + first + "</v></c><c t='str'><v>" + second + "</v></c></row>";
    };
    const std::string rows =
        row("shore", "fish") + row("north", "cod") + row("", "eel") + row("", "ray") + "<mergeCell ref='A2:A3'/>";
    QCOMPARE(read("t.xlsx", workbook({{"Catch", rows}})), "shore:c=north|north| fish:c=cod|eel|ray");
  }

  void a_header_may_have_levels() {
    const auto words = [](const std::vector<std::string>& cells) {
      std::string row;
      for (const std::string& cell : cells) row += text_cell(cell);
      return sheet_row(row);
    };
    const auto numbers = [](const char* name, const char* number) {
      return sheet_row(text_cell(name) + number_cell(number) + number_cell("2") + number_cell("3") + number_cell("4"));
    };
    const std::string body = numbers("cod", "1") + numbers("eel", "5");
    const std::string values = "kg min:n=1|5 kg max:n=2|2 cm min:n=3|3 cm max:n=4|4";
    const std::string lower = words({"", "min", "max", "min", "max"});
    const std::vector<std::string> sheets = {
        words({"fish", "kg", "", "cm", ""}) + lower + body,
        words({"fish", "kg", "", "cm", ""}) + lower + body + "<mergeCell ref='A1:A2'/><mergeCell ref='B1:C1'/>",
        words({"", "kg", "", "cm", ""}) + lower + words({"fish"}) + body};
    for (const std::string& rows : sheets)
      QCOMPARE(read("t.xlsx", workbook({{"S", rows}})).toStdString(), "fish:c=cod|eel " + values);
    QCOMPARE(read("t.csv", ",kg,kg,cm,cm\n,min,max,min,max\nfish,,,,\ncod,1,2,3,4\neel,5,2,3,4\n").toStdString(),
             "fish:c=cod|eel " + values);
    QCOMPARE(read("t.csv", ",kg,kg\nshore,n,s\nfish,,\ncod,1,2\neel,3,4\n"), "fish:c=cod|eel n:n=1|3 s:n=2|4");
    QCOMPARE(read("t.csv", "fish,kg,\n,n,s\ncod,,\neel,3,4\n"), "fish:c=cod|eel n:n=|3 s:n=|4");
    QCOMPARE(read("t.csv", "size,,label\nkg,cm,\n1,2,x\n3,4,y\n"), "kg:n=1|3 cm:n=2|4 label:c=x|y");
    QCOMPARE(read("t.csv", "fish,kg,\n,2019,2020\ncod,1,2\neel,3,4\n"), "fish:c=cod|eel kg 2019:n=1|3 kg 2020:n=2|4");
    QCOMPARE(read("t.csv", "fish,mass,size\n,kg,cm\ncod,1,2\neel,3,4\n"), "fish:c=cod|eel mass:n=1|3 size:n=2|4");
    QCOMPARE(read("t.csv", "fish,mass,size\n,1,2\neel,3,4\n"), "fish:c=|eel mass:n=1|3 size:n=2|4");
  }

  void numbers_may_be_headings() {
    QCOMPARE(read("t.csv", "land,1952,1957,1962\na,1.5,2,3\nb,2.5,3,4\n"),
             "land:c=a|b 1952:n=1.5|2.5 1957:n=2|3 1962:n=3|4");
    QCOMPARE(read("t.csv", ",0,1\n7,1.5,2\n3,2.5,4\n"), "column_1:n=7|3 0:n=1.5|2.5 1:n=2|4");
  }

  void partitions_that_spell_one_number_differently_stay_apart() {
    scratch_.write("parts/v=1.1/a.csv", "x,y\n1,2\n");
    scratch_.write("parts/v=1.10/a.csv", "x,y\n3,4\n");
    QCOMPARE(described(import_table_file(scratch_ / "parts").table), "x:n=1|3 y:n=2|4 v:c=1.1|1.10");
  }

  void a_matrix_of_pandas_has_its_names_in_the_index() {
    TY_SKIP_WITHOUT_TABLES();
    const fs::path file =
        write_parquet(scratch_ / "m.parquet",
                      "FROM (VALUES (0, 1, 0, 'a'), (0, 0, 1, 'b'), (1, 0, 0, 'c')) t(a, b, c, __index_level_0__)");
    const auto sizes = import_dataset(file, "graph", import_options(), scratch_ / "cache").sizes<GraphSizes>();
    QCOMPARE(std::pair(sizes.nodes, sizes.edges), (std::pair<int64_t, int64_t>(3, 3)));
  }

  void lists_of_numbers_are_columns() {
    TY_SKIP_WITHOUT_TABLES();
    const QString expected = "k:c=a|b|c v_0:n=0.5||3 v_1:n=-1||4";
    QCOMPARE(
        described(read_parquet("FROM (VALUES ('a', [0.5, -1]::FLOAT[]), ('b', NULL), ('c', [3, 4])) t(k, v)").table),
        expected);
    QCOMPARE(read("t.csv", "k,v\na,\"[0.5, -1]\"\nb,\nc,\"[ 3.\n 4.]\"\n"), expected);
    QCOMPARE(read("t.jsonl", "{\"k\":\"a\",\"v\":[0.5,-1]}\n{\"k\":\"b\"}\n{\"v\":[3,4],\"k\":\"c\"}\n"), expected);
    QCOMPARE(read("t.csv", "k,tags\n1,\"[1, 2]\"\n2,[3]\n"), "k:n=1|2 tags:c=[1, 2]|[3]");
    TY_VERIFY_CONTAINS(refusal("t.csv", "k,v\n1,[0.1 0.2 ... 0.3]\n"), "cut short");
    TY_VERIFY_CONTAINS(message_of([&] { read_parquet("SELECT if(range = 70, [1.5], [1.5, 2]) AS v FROM range(80)"); }),
                       "line 71: The column \"v\" holds lists of 2");
  }

  void json_lines_may_nest_and_bring_late_keys() {
    QCOMPARE(read("t.json",
                  "{\"a\": NaN, \"b\": {\"c\": \"\\u00e9\", \"d\": true}}\r\n\r\n{\"a\": 1.250, \"code\": \"12\"}\n"),
             "a:n=|1.25 b.c:c=é| b.d:c=true| code:c=|12");
    for (const char* line : {"{\"a\": 2", "{\"a\": two}", "{\"a\": 2} {\"a\": 3}", "[2]"}) {
      const std::string text = "{\"a\": 1}\n" + std::string(line) + "\n{\"a\": 4}\n";
      TY_VERIFY_CONTAINS(refusal("t.jsonl", text), "line 2: This line is not one whole JSON object");
      QCOMPARE(read("t.jsonl", text, {{"skip_bad_rows", "true"}}), "a:n=1|4");
    }
  }

  void a_sheet_keeps_its_types() {
    const std::string strings = "<si><t>code</t></si><si><r><t>1.</t></r><r><t>10</t></r><rPh><t>guide</t></rPh></si>";
    const std::string rows =
        "<row r='1'><c r='A1' t='inlineStr'><is><t>Catch</t></is></c></row><row r='3'><c r='B3' t='s'><v>0</v></c>" +
        text_cell("day") + text_cell("span") + text_cell("ok") + "</row><row r='4'><c r='B4' t='s'><v>1</v></c>" +
        number_cell("25570", 1) + number_cell("1.25", 3) +
        "<c t='b'><v>1</v></c></row><row r='6'><c r='B6' t='str'><f>B4</f><v>1.1</v></c><c r='D6' t='e'><v>#N/A</v></c></row>";
    QCOMPARE(read("t.xlsx", workbook({{"Catch", rows}, {"Empty", ""}}, strings)),
             "code:c=1.10|1.1 day:d=1| span:n=1.25| ok:c=true|");
    TY_VERIFY_CONTAINS(read("t.xlsx", workbook({{"Catch", rows}}, strings, "<workbookPr date1904='1'/>")),
                       "day:d=1463|");
  }

  void several_sheets_are_a_question() {
    const auto sheet = [](const char* value) { return sheet_row(text_cell("x")) + sheet_row(number_cell(value)); };
    const std::string book = workbook({{"North", sheet("1")}, {"South", sheet("2")}});
    const Preview preview = preview_dataset(scratch_.write("t.xlsx", book), options_of({{"kind", "table"}}));
    TY_VERIFY_CONTAINS(preview.problem.value().what(), "several sheets: North, South. Name one in the option sheet");
    QCOMPARE(read("t.xlsx", book, {{preview.answers.at(1).key, preview.answers.at(1).value}}), "x:n=2");
    QCOMPARE(read("t.xlsx", book, {{"sheet", "1"}}), "x:n=1");
    TY_VERIFY_CONTAINS(refusal("t.xlsx", book, {{"sheet", "West"}}), "no sheet \"West\"");
  }

  void a_bad_workbook_is_refused() {
    const auto with_cell = [](const std::string& cell) {
      return workbook({{"S", sheet_row(text_cell("x")) + sheet_row(cell)}});
    };
    TY_VERIFY_CONTAINS(refusal("t.xlsx", with_cell("<c><f>1+1</f><v/></c>")),
                       "line 2: A formula in this row has no saved result");
    for (const std::string& book :
         {with_cell("<c t='s'><v>7</v></c>"), with_cell("<c r='ZZZZ2'><v>7</v></c>"), with_cell("<c><v>7</c>"),
          with_cell(text_cell(std::string(3'000'000, 'x'))), with_cell(number_cell("1")).substr(0, 300)})
      TY_VERIFY_CONTAINS(refusal("t.xlsx", book), "workbook is damaged");
  }

  void edges_come_from_sheets_and_json_lines_too() {
    const std::string rows =
        sheet_row(text_cell("to") + text_cell("from")) + sheet_row(number_cell("2") + text_cell("#a"));
    for (const fs::path& file : {scratch_.write("e.xlsx", workbook({{"S", rows}})),
                                 scratch_.write("e.jsonl", "{\"to\": 2, \"from\": \"#a\"}\n")}) {
      import_dataset(file, "", import_options(), scratch_ / "cache");
      const Graph graph = std::get<Graph>(load_dataset(scratch_ / "cache"));
      QCOMPARE(std::string(graph.names.text.begin(), graph.names.text.end()), "#a2");
    }
  }

  void another_encoding_is_read_if_it_is_named() {
    TY_VERIFY_CONTAINS(refusal("t.csv", "a,b\n1,Gr\xF6\xDF\x80\n"), "option encoding");
    QCOMPARE(read("t.csv", "a,b\n1,Gr\xF6\xDF\x80\n", {{"encoding", "windows-1252"}}), "a:n=1 b:c=Größ€");
    std::u16string wide = u"\uFEFFa\tb\r\n";
    for (int row = 0; row < 200'000; ++row) wide += u"1\t\U0001F41F\r\n";
    const Table table =
        import_table_text(gzipped(raw(std::vector(wide.begin(), wide.end()))), {{"encoding", "UTF-16"}}).table;
    QCOMPARE(table.rows, 200'000);
    QCOMPARE(table.columns.at(1).spellings.size(), 1);
    TY_VERIFY_CONTAINS(refusal("t.csv", "a,b\n1,x\n2,\x81\n", {{"encoding", "windows-1252"}}),
                       "line 3: This text is not in the encoding");
    TY_VERIFY_CONTAINS(refusal("t.csv", "a\n1\n", {{"encoding", "klingon"}}), "no encoding");
  }

  void other_formats_are_named_data() {
    QTest::addColumn<QByteArray>("start");
    QTest::newRow("Feather") << QByteArray("ARROW1\0\0\xFF", 9);
    QTest::newRow("ARFF") << QByteArray("% fish\n@RELATION fish\n@ATTRIBUTE a NUMERIC\n@DATA\n1\n");
    QTest::newRow("pickle") << QByteArray("\x80\x04\x95");
    QTest::newRow("HDF5") << QByteArray("\x89HDF\r\n");
    QTest::newRow(".xls") << QByteArray("\xD0\xCF\x11\xE0\xA1");
    QTest::newRow("ZIP") << QByteArray::fromStdString(zip({{"a.csv", "a,b\n1,2\n"}}, true));
    QTest::newRow("Pajek") << QByteArray("*Vertices 2\n1 \"a\"\n2 \"b\"\n*Edges\n1 2\n");
    QTest::newRow("GML") << QByteArray("graph [\n  node [\n    id 0\n  ]\n]\n");
    QTest::newRow("DOT") << QByteArray("graph club {\n a -- b;\n}\n");
    QTest::newRow("GEXF") << QByteArray("<?xml version='1.0'?>\n<gexf></gexf>\n");
    QTest::newRow("node-link JSON") << QByteArray(R"({"directed": false, "nodes": [{"id": 1}], "links": []})");
    QTest::newRow("JSON") << QByteArray("[\n {\"a\": 1},\n {\"a\": 2}\n]\n");
    QTest::newRow("Turtle") << QByteArray("@prefix a: <b> .\na:x a:y a:z .\n");
  }
  void other_formats_are_named() {
    QFETCH(const QByteArray, start);
    for (const char* kind : {"", "graph", "table", "triples", "vectors"}) {
      const fs::path file = scratch_.write("data", start.toStdString());
      TY_VERIFY_CONTAINS(message_of([&] { import_dataset(file, kind, import_options(), scratch_ / "cache"); }),
                         QTest::currentDataTag());
    }
  }
};

TY_TEST(TypedFormatsTest)

}  // namespace ty::testing

#include "typed_formats_test.moc"
