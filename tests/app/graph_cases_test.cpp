#include <cmath>

#include "tests/app/program.h"
#include "tests/support/on_device.h"

namespace ty::testing {

class GraphCasesTest : public QObject {
  Q_OBJECT

  Device device_;

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void every_node_is_exported_under_its_own_name_data() {
    QTest::addColumn<QString>("training");
    QTest::addColumn<QStringList>("names");
    QTest::addColumn<int>("edges");
    QTest::newRow("hash-in-names.txt") << "deepwalk DATA --set dim=8"
                                       << QStringList{"C", "C#", "F", "F#", "ml#core", "ml#lazy"} << 8;
    QTest::newRow("long-ids.txt") << "node2vec DATA --set dim=8" << QStringList{"0",
                                                                                "7",
                                                                                "007",
                                                                                "2147483648",
                                                                                "4294967303",
                                                                                "9007199254740992",
                                                                                "9007199254740993",
                                                                                "18446744073709551623"}
                                  << 10;
    QTest::newRow("zero-weights.txt") << "node2vec DATA --set dim=8" << QStringList{"a", "b", "c", "d", "mute"} << 8;
    QTest::newRow("dead-ends.txt")
        << "node2vec DATA --set directed=true --set dim=32 --set epochs=2000 --set batch_size=100000"
        << QStringList{"spring", "brook", "creek", "river", "sea", "pond", "well", "cistern"} << 7;
    QTest::newRow("spaces-in-names.tsv") << "line DATA --set dim=8"
                                         << QStringList{"North Gate", "North_Gate", "Old Mill Road",
                                                        "Platform 9", "Quay",       "Gare de l’Est"}
                                         << 7;
  }
  void every_node_is_exported_under_its_own_name() {
    QFETCH(QString, training);
    QFETCH(QStringList, names);
    QFETCH(const int, edges);
    const Shell shell;
    const QString file = QTest::currentDataTag();
    fs::copy(source_folder() / "tests/app/cases" / file.toStdString(), shell.path());

    const Outcome added = shell.run("data add " + file);
    TY_VERIFY_EXIT(added, 0);
    QCOMPARE(added["kind"], "graph");
    QCOMPARE(added["nodes"].toInt(), names.size());
    QCOMPARE(added["edges"].toInt(), edges);

    const Outcome trained =
        shell.run("train " + training.replace("DATA", file) + " --export out.csv --devices " + device_.id().c_str());
    TY_VERIFY_EXIT(trained, 0);
    QCOMPARE(trained["status"], "finished");
    QVERIFY(trained["metrics"]["loss"].toDouble() > 0);

    QList<QStringList> rows = shell.read_csv("out.csv");
    const QStringList header = rows.takeFirst();
    QCOMPARE(header.mid(0, 3), (QStringList{"name", "d0", "d1"}));
    QStringList exported;
    for (QStringList& row : rows) {
      QCOMPARE(row.size(), header.size());
      exported.append(row.takeFirst());
      for (const QString& cell : row) {
        bool is_number = false;
        QVERIFY2(std::isfinite(cell.toDouble(&is_number)) && is_number, qPrintable(cell));
      }
    }
    exported.sort();
    names.sort();
    QCOMPARE(exported, names);
  }
};

TY_TEST(GraphCasesTest)

}  // namespace ty::testing

#include "graph_cases_test.moc"
