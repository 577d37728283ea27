#include <QSet>

#include "tests/app/generated.h"
#include "tests/support/on_device.h"

namespace ty::testing {
namespace {

constexpr const char* kOnCliques = "deepwalk cliques.txt --name run --set dim=8 --set epochs=500";

QStringList cells_under(const Shell& shell, const fs::path& file, const QString& heading) {
  const QList<QStringList> rows = shell.read_csv(file);
  QStringList cells;
  for (const QStringList& row : rows.mid(1)) cells << row.value(rows[0].indexOf(heading));
  return cells;
}

/// Writes four in five of the edges to "edges.csv", and the others to "hidden.csv".
void write_split(const Shell& shell, const char* header, const QStringList& edges) {
  std::array<std::string, 2> files = {header, header};
  Draws draws;
  for (const QString& edge : edges) files.at(draws.below(5) == 0 ? 1 : 0) += edge.toStdString() + '\n';
  shell.write("edges.csv", files[0]);
  shell.write("hidden.csv", files[1]);
}

/// Returns the share of the pairs in "links.csv" that are in the file as they are written.
double share_in(const Shell& shell, const fs::path& file) {
  const QList<QStringList> known = shell.read_csv(file), rows = shell.read_csv("links.csv").mid(1);
  const auto count = std::ranges::count_if(rows, [&](const QStringList& row) { return known.contains(row.mid(0, 2)); });
  return static_cast<double>(count) / static_cast<double>(rows.size());
}

}  // namespace

class ListsTest : public QObject {
  Q_OBJECT

  Device device_;

  Outcome train(const Shell& shell, const QString& line) const {
    return shell.run("train " + line + " --devices " + QString::fromStdString(device_.id()));
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void all_neighbours_are_those_of_each_name_data() {
    QTest::addColumn<QString>("run");
    QTest::newRow("by angle") << "run";
    QTest::newRow("on a map") << "map";
  }
  void all_neighbours_are_those_of_each_name() {
    QFETCH(QString, run);
    const Shell shell;
    TY_VERIFY_EXIT(train(shell, kOnCliques), 0);
    if (run == "map") TY_VERIFY_EXIT(train(shell, "umap run --name map"), 0);
    TY_VERIFY_EXIT(shell.run("neighbors " + run + " --all --count 3 --to all.csv"), 0);
    QList<QStringList> rows = shell.read_csv("all.csv");
    QCOMPARE(rows.takeFirst().join(' '), "name rank neighbor score");
    QCOMPARE(rows.size(), 60);
    const QJsonArray alone = shell.run("neighbors " + run + " b4 --count 3")["neighbors"].toArray();
    rows.removeIf([](const QStringList& row) { return row[0] != "b4"; });
    for (int at = 0; at < 3; ++at) {
      QCOMPARE(rows[at][1].toInt(), at + 1);
      QVERIFY(rows[at][2].startsWith('b') && rows[at][2] != "b4");
      QVERIFY(std::abs(rows[at][3].toDouble() - alone[at]["score"].toDouble()) < 1e-5);
    }
    QCOMPARE(shell.run("neighbors " + run + " --all --count 500")["total_rows"], 20 * 19);
    TY_VERIFY_EXIT(shell.run("neighbors " + run), 2);
    TY_VERIFY_EXIT(shell.run("neighbors " + run + " --all --to cliques.txt"), 2);
  }

  void clusters_and_labels_tell_the_cliques_apart() {
    const Shell shell;
    TY_VERIFY_EXIT(train(shell, kOnCliques), 0);
    TY_VERIFY_CONTAINS(notices_of(shell.run("clusters run --to clusters.csv")), "into 2 clusters");
    QSet<QString> groups;
    for (const QStringList& row : shell.read_csv("clusters.csv").mid(1)) groups << row[0][0] + row[1];
    QVERIFY(groups == QSet<QString>({"a1", "b2"}) || groups == QSet<QString>({"a2", "b1"}));
    TY_VERIFY_CONTAINS(shell.run("clusters run --count 21").err, "at most 20");

    TY_VERIFY_CONTAINS(shell.run("labels run").err, "no labels to learn from");
    shell.write("sides.txt", "a1 left\na2 left\na3 left\nb1 right\nb2 right\nb3 right\n");
    TY_VERIFY_EXIT(shell.run("labels run sides.txt --to labels.csv"), 0);
    QCOMPARE(shell.read_csv("labels.csv").size(), 21);
    for (const QStringList& row : shell.read_csv("labels.csv").mid(1)) {
      QCOMPARE(row[1], row[0].startsWith('a') ? "left" : "right");
      QVERIFY(row[2].toDouble() > 0.5 && row[2].toDouble() < 1);
      QCOMPARE(row[3], QString("123").contains(row[0][1]) ? row[1] : "");
    }
    TY_VERIFY_CONTAINS(shell.run("recommend run").err, "Train a recommender");
  }

  void links_find_what_was_hidden_between_two_kinds() {
    const Shell shell;
    QStringList edges;
    for (int user = 0; user < 120; ++user) {
      for (int item = user % 12; item < 96; item += 12) edges << QString("%1,%2").arg(user).arg(item);
    }
    write_split(shell, "userId,movieId\n", edges);
    TY_VERIFY_EXIT(train(shell, "deepwalk edges.csv --name run --set dim=8 --set epochs=100"), 0);
    const Outcome listed = shell.run("links run --count 100 --to links.csv");
    TY_VERIFY_CONTAINS(notices_of(listed), "Going by popularity");
    QCOMPARE(share_in(shell, "hidden.csv"), 1.0);
    const Outcome scored = shell.run("evaluate run hidden.csv --set proposals=100");
    QCOMPARE(metric_of(scored, "precision_at_100"), 1.0);
    QVERIFY(metric_of(scored, "popularity_precision_at_100") < 0.2);

    shell.write("films.csv",
                lines("movieId,year,title\n", 96, [](int item) { return QString("%1,1990,=film %1").arg(item); }));
    TY_VERIFY_EXIT(shell.run("neighbors run movieId:5 --among movieId --titles films.csv --to near.csv"), 0);
    QCOMPARE(cells_under(shell, "near.csv", "title")[0], "'=film " + cells_under(shell, "near.csv", "neighbor")[0]);
    TY_VERIFY_EXIT(shell.run("clusters run --count 12 --titles films.csv --to clusters.csv"), 0);
    for (const QStringList& row : shell.read_csv("clusters.csv").mid(1))
      QCOMPARE(row[2], row[0].startsWith("movieId:") ? "'=film " + row[0].mid(8) : "");
    TY_VERIFY_CONTAINS(shell.run("neighbors run --all --among actor").err, "userId, movieId");
    TY_VERIFY_EXIT(shell.run("links run --titles films.csv --to films.csv"), 2);
  }

  void links_learn_that_routes_go_both_ways() {
    const Shell shell;
    QStringList edges;
    Draws draws;
    for (int route = 0; route < 900; ++route) {
      const int from = draws.below(300), to = 300 + draws.below(300);
      edges << QString("n%1,n%2").arg(from).arg(to) << QString("n%2,n%1").arg(from).arg(to);
    }
    edges.removeDuplicates();
    write_split(shell, "from,to\n", edges);
    TY_VERIFY_EXIT(train(shell, "deepwalk edges.csv --name run --set directed=true --set dim=8 --set epochs=20"), 0);
    TY_VERIFY_CONTAINS(notices_of(shell.run("links run --count 200 --to links.csv")), "Going by Adamic-Adar, 0% were");
    QVERIFY(metric_of(shell.run("evaluate run hidden.csv --set proposals=200"), "reverses_first_precision_at_200") >
            0.95);
    QCOMPARE(share_in(shell, "edges.csv"), 0.0);
    QVERIFY(share_in(shell, "hidden.csv") > 0.95);

    TY_VERIFY_EXIT(shell.run("predict run links.csv --to again.csv --set weight=none"), 0);
    QCOMPARE(cells_under(shell, "again.csv", "prediction"), cells_under(shell, "links.csv", "score"));
    const QStringList first = shell.read_csv("links.csv")[1];
    const QJsonValue best = shell.run("links run --for " + first[0])["rows"][0];
    QCOMPARE(best["source"], first[0]);
    QVERIFY(std::abs(best["score"].toDouble() - first[2].toDouble()) < 1e-6);
  }

  void a_file_of_queries_gets_the_answers_of_each_data() {
    QTest::addColumn<QString>("model");
    for (const char* model : {"transe", "complex", "rotate"}) QTest::newRow(model) << model;
  }
  void a_file_of_queries_gets_the_answers_of_each() {
    QFETCH(QString, model);
    const Shell shell;
    shell.write("facts.tsv", lines("", 30, [](int row) { return QString("p%1\tin\ttown%2").arg(row).arg(row % 3); }));
    TY_VERIFY_EXIT(train(shell, model + " facts.tsv --name run --set dim=16 --set epochs=20 --set holdout=0"), 0);
    shell.write("asked.csv", "p4,in,?\nnobody,in,?\n?,in,town2\n");
    TY_VERIFY_CONTAINS(notices_of(shell.run("complete run asked.csv --count 4 --to out.csv")), "\"nobody\" on line 2");
    QList<QStringList> rows = shell.read_csv("out.csv");
    QCOMPARE(rows.takeFirst().join(' '), "head relation tail rank answer score");
    QCOMPARE(rows.size(), 8);
    QCOMPARE(rows[4].mid(0, 4).join(' '), "? in town2 1");
    for (const QString end : {"--head p4", "--tail town2"}) {
      int taken = 0;
      for (const QJsonValue one : shell.run("complete run --relation in --count 40 " + end)["completions"].toArray()) {
        if (one["in_training"].toBool() || ++taken > 4) continue;
        const QStringList row = rows.takeFirst();
        QCOMPARE(row[4], one["name"].toString());
        QVERIFY(std::abs(row[5].toDouble() - one["score"].toDouble()) < 1e-3);
      }
    }
    QVERIFY(rows.isEmpty());
    shell.write("whole.csv", "p4,in,?\np4,in,town1\n");
    TY_VERIFY_CONTAINS(shell.run("complete run whole.csv").err, "whole.csv, line 2");
  }
};

TY_TEST(ListsTest)

}  // namespace ty::testing

#include "lists_test.moc"
