#include "engine/data/interactions.h"

#include "engine/data/dispatch.h"
#include "engine/data/sizes.h"
#include "engine/data/text/numbers.h"
#include "engine/sql/query.h"
#include "tests/support/testing.h"
#include "tests/support/workbooks.h"

namespace ty::testing {

class InteractionsTest : public QObject {
  Q_OBJECT

  Scratch scratch_;
  DatasetProfile profile_;

  static Settings options_of(const QString& assignments) {
    Settings options = import_options();
    for (const std::string& assignment : split_at(assignments.toStdString(), ' ')) options.assign(assignment);
    return options;
  }

  Interactions imported(const fs::path& source, const QString& assignments = {}) {
    profile_ = import_dataset(source, "interactions", options_of(assignments), scratch_ / "parsed");
    return *std::get<std::shared_ptr<const Interactions>>(load_dataset(scratch_ / "parsed"));
  }

  /// Spells an entry as user>item, followed by * and a rating or x and a count, and by @ and its age.
  static QString spelled(const Interactions& data) {
    std::vector<std::string> entries;
    for (int64_t user = 0; user < data.user_count(); ++user) {
      for (uint64_t at = data.offsets[user]; at < data.offsets[user + 1]; ++at) {
        std::string& entry =
            entries.emplace_back(data.user_name(user)).append(">").append(data.item_name(data.items[at]));
        if (!data.values.empty())
          entry.append(data.value_kind == ValueKind::ratings ? "*" : "x")
              .append(data::spelling_of_number(data.values[at]));
        if (!data.ages.empty()) entry.append("@").append(std::to_string(data.ages[at]));
      }
    }
    return QString::fromStdString(joined(entries, " "));
  }

 private slots:
  void columns_get_their_roles_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("options");
    QTest::addColumn<QString>("entries");
    const auto row = [](const char* name, const char* text, const char* entries, const char* options = "") {
      QTest::newRow(name) << text << options << entries;
    };
    const char* rated = "1>1*4.5@0 1>2*3@1 2>1*4.5@0";
    row("MovieLens", "userId,movieId,rating,timestamp\n1,1,4.5,964982704\n1,2,3,964982703\n2,1,4.5,964982703\n", rated);
    row("double colons", "1::1::4.5::964982704\n1::2::3::964982703\n2::1::4.5::964982703\n", rated);
    row("another order",
        "Date;Stars;Movie year;Product ID;Customer\n13.01.2024;4,5;1999;1;1\n02.01.2024;3;2000;2;1\n02.01.2024;4,5;1999;1;2\n",
        rated);
    row("months first", "user,item,rating,date\n1,1,4.5,02/01/2024\n1,2,3,01/02/2024\n2,1,4.5,01/02/2024\n", rated,
        "date_order=month_first");
    row("JSON Lines",
        R"({"item":"a","user":"b","plays":7})"
        "\n"
        R"({"user":"c","item":"a","plays":1})"
        "\n",
        "b>ax7 c>ax1");
    row("an index", ",who,what\n0,5,6\n1,5,7\n", "5>6 5>7");
    row("plays", "1\t7\t993\n1\t8\t12\n", "1>7x993 1>8x12");
    row("small counts", "1 7 1\n1 8 1\n2 8 3\n", "1>7x1 1>8x1 2>8x3");
    row("times alone", "5,7,964982703\n5,8,964982703\n5,9,964982999\n", "5>7@1 5>8@1 5>9@0");
    row("repeats are counted", "user,item\na,b\na,c\na,b\n", "a>bx2 a>cx1");
    row("counts add up", "user,item,clicks\na,b,2\na,b,3\n", "a>bx5");
    row("the latest rating counts", "user,item,rating,time\na,b,2,9\na,b,5,3\na,c,-1,4\n", "a>b*2@0 a>c*-1@1");
    row("a purchase dates from the first", "user,item,clicks,time\na,b,2,9\na,b,5,3\na,c,1,4\n", "a>bx7@1 a>cx1@0");
    row("guests", "StockCode,Quantity,CustomerID\n7,2,Nan\n8,1,\n9,1,NaN\n,1,Nan\n", "Nan>7x2");
    row("a duration is no time", "user,item,watch_time\na,b,20\n", "a>b");
    row("given columns", "3,a,b\n4,c,b\n", "b>a*3 b>c*4",
        "user_column=3 item_column=2 value_column=1 values_are=ratings header=false");
    row("unused columns", "user,item,rating,time\na,b,2,9\n", "a>b", "value_column=none time_column=none");
    row("lists of items", "1 2 3\n2 1\n", "1>2 1>3 2>1", "format=adjacency_list");
  }

  void columns_get_their_roles() {
    QFETCH(QString, text);
    QFETCH(QString, options);
    QFETCH(QString, entries);
    QCOMPARE(spelled(imported(scratch_.write("rows.txt", text.toStdString()), options)), entries);
  }

  void rows_without_a_user_are_counted() {
    imported(scratch_.write("shop.csv", "user,item\na,b\n,c\nNULL,c\n"));
    TY_VERIFY_CONTAINS(QString::fromStdString(profile_.warnings.back().str()), "left out: 2.");
  }

  void every_format_gives_the_same_data() {
    const std::string text = "user,item,rating\n1,1,4.5\n2,1,3\n";
    const Interactions data = imported(scratch_.write("plain.csv", text));
    QCOMPARE(joined({std::string(data.names[0]), std::string(data.names[2])}), "user:1, item:1");
    const std::string fingerprint = profile_.fingerprint;
    const auto cells = [](const char* user, const char* rating) {
      return sheet_row(number_cell(user) + number_cell("1") + number_cell(rating));
    };
    const std::string sheet =
        sheet_row(text_cell("user") + text_cell("item") + text_cell("rating")) + cells("1", "4.5") + cells("2", "3");
    open_queries()->run("COPY (SELECT unnest([1, 2]) AS user, 1 AS item, unnest([4.5, 3]) AS rating) TO '" +
                        (scratch_ / "rows.parquet").string() + "' (FORMAT parquet)");
    scratch_.write("parts/a.csv", "user,item,rating\n1,1,4.5\n");
    scratch_.write("parts/b.csv", "rating,item,user\n3,1,2\n");
    for (const fs::path& source : {scratch_.write("rows.csv.gz", gzip(text)), scratch_ / "rows.parquet",
                                   scratch_.write("rows.xlsx", workbook({{"Ratings", sheet}})), scratch_ / "parts"}) {
      imported(source);
      QVERIFY2(profile_.fingerprint == fingerprint, source.c_str());
    }
  }

  void a_file_of_many_pieces_keeps_each_value_with_its_pair() {
    std::string text;
    for (int row = 0; row < 30'000; ++row) {
      text += std::to_string(row % 300) + ",i" + std::to_string(row / 300) + ',' + std::to_string(row + 1) + ',' +
              std::to_string(1'000'000'000 + row) + '\n';
    }
    const Interactions data = imported(scratch_.write("many.csv", text));
    QCOMPARE(profile_.sizes<InteractionSizes>().interactions, 30'000);
    for (uint32_t at = 0; at < data.items.size(); ++at) {
      const uint32_t user = at / 100, item = at % 100;
      QVERIFY(data.items[at] == item && data.values[at] == static_cast<float>(300 * item + user + 1) &&
              data.ages[at] == 99 - item);
    }
  }

  void bad_input_names_its_cause_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("message");
    QTest::newRow("empty") << "" << "no interactions";
    QTest::newRow("a header alone") << "user,item,rating\n" << "no interactions";
    QTest::newRow("one column") << "1\n2\n" << "No user and item";
    QTest::newRow("another table") << "age,height,size,hue,mass,cost,year\n1,2,3,4,5,6,7\n" << "No user and item";
    QTest::newRow("no user anywhere") << "user,item,rating\n,2,3\nNA,4,3\n" << "no interactions";
    QTest::newRow("a word") << "user,item,rating\n1,2,3\n1,3,good\n" << "line 3: \"good\" is not a rating";
    QTest::newRow("not finite") << "user,item,rating\n1,2,3\n1,3,nan\n" << "line 3: \"nan\" is not a rating";
    QTest::newRow("no time") << "user,item,timestamp\n1,2,3\n1,3,soon\n" << "line 3: \"soon\" is not a time";
    QTest::newRow("unclear dates") << "user,item,date\n1,2,01/02/2024\n" << "date_order";
  }

  void bad_input_names_its_cause() {
    QFETCH(QString, text);
    QFETCH(QString, message);
    TY_VERIFY_CONTAINS(message_of([&] { imported(scratch_.write("bad.csv", text.toStdString())); }), message);
  }

  void only_an_option_claims_a_file() {
    const fs::path file =
        scratch_.write("ratings.csv", "userId,movieId,rating,timestamp\n1,1,4,964982703\n2,1,3,964982704\n");
    QVERIFY(kind_of(file, import_options()) != "interactions");
    const Preview preview = preview_dataset(file, options_of("user_column=userId"));
    QCOMPARE(preview.kind, "interactions");
    std::vector<std::string> roles(preview.column_roles.size());
    std::ranges::transform(preview.column_roles, roles.begin(), &Text::str);
    QCOMPARE(joined(roles), "User, Item, Rating, Time");
    QCOMPARE(preview.rows.size(), size_t{2});
    QCOMPARE(preview.detected.get("item_column"), "movieId");
  }
};

TY_TEST(InteractionsTest)

}  // namespace ty::testing

#include "interactions_test.moc"
