#include <cmath>

#include "tests/app/program.h"
#include "tests/support/on_device.h"

namespace ty::testing {
namespace {

using NamedRows = QMap<QString, QStringList>;

NamedRows rows_by_name(const Shell& shell, const fs::path& file) {
  NamedRows rows;
  for (const QStringList& row : shell.read_csv(file).mid(1)) rows[row[0]] = row.mid(1);
  return rows;
}

/// Person n lives in town n % 4 and speaks its tongue, except that nobody says so of the first four.
std::string town_facts(int people) {
  std::string text;
  for (int person = 0; person < people; ++person) {
    const std::string name = "p" + std::to_string(person);
    text += name + "\tlives in\ttown" + std::to_string(person % 4) + '\n';
    if (person >= 4) text += name + "\tspeaks\ttongue" + std::to_string(person % 4) + '\n';
  }
  return text;
}

QString all_notices(const Outcome& outcome) { return outcome["notices"].toVariant().toStringList().join('\n'); }

}  // namespace

class VectorsTest : public QObject {
  Q_OBJECT

  Device device_;

  Outcome train(const Shell& shell, const QString& line) const {
    return shell.run("train " + line + " --devices " + QString::fromStdString(device_.id()));
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void a_missing_fact_is_completed_data() {
    QTest::addColumn<QString>("model");
    for (const char* model : {"transe", "distmult", "complex", "simple", "rotate", "quate"})
      QTest::newRow(model) << model;
  }
  void a_missing_fact_is_completed() {
    QFETCH(QString, model);
    const Shell shell;
    shell.write("towns/train.txt", town_facts(40));
    shell.write("towns/test.txt", "p0\tspeaks\ttongue0\np1\tspeaks\ttongue1\np2\tspeaks\ttongue2\n");
    const Outcome trained = train(shell, model + " towns --name r --set dim=32 --set epochs=100 --export out.csv");
    TY_VERIFY_EXIT(trained, 0);
    QVERIFY2(trained["metrics"]["hits_at_10"].toDouble() > 0.8, qPrintable(trained.err));
    QCOMPARE(rows_by_name(shell, "out.csv").size(), 48);
    QCOMPARE(rows_by_name(shell, "out.relations.csv").value("lives in").size(), 32);

    const QJsonValue best = shell.run("complete r --head p5 --relation \"lives in\"")["completions"][0];
    QCOMPARE(best["name"], "town1");
    QCOMPARE(best["in_training"], true);
    const QJsonArray heads =
        shell.run("complete r --tail town2 --relation \"lives in\" --count 3")["completions"].toArray();
    QCOMPARE(heads.size(), 3);
    QCOMPARE(heads[0].toObject()["name"].toString().mid(1).toInt() % 4, 2);
    shell.write("asked.tsv", "p5\tlives in\ttown1\nnobody\tspeaks\ttongue1\np5\tlives in\ttown2\n");
    TY_VERIFY_CONTAINS(all_notices(shell.run("predict r asked.tsv --to scores.csv")), "\"nobody\" on line 2");
    const QList<QStringList> scores = shell.read_csv("scores.csv");
    QVERIFY(std::abs(scores[1][3].toDouble() - best["score"].toDouble()) < 1e-4);
    QVERIFY(scores[2][3].isEmpty() && scores[3][3].toDouble() < scores[1][3].toDouble());
    TY_VERIFY_EXIT(shell.run("complete r --relation speaks"), 2);
  }

  void other_files_have_the_runs_columns() {
    const Shell shell;
    for (const char* file : {"own.tsv", "copy.tsv"}) shell.write(file, town_facts(8));
    TY_VERIFY_EXIT(train(shell, "complex own.tsv --name own --set dim=8 --set epochs=5 --set head=3 --set tail=1"), 0);
    TY_VERIFY_CONTAINS(all_notices(shell.run("predict own copy.tsv --to scores.csv")), "columns 3, 2 and 1");
    QCOMPARE(shell.read_csv("scores.csv")[1].first(3), (QStringList{"town0", "lives in", "p0"}));
    // The dataset has that name too.
    TY_VERIFY_EXIT(train(shell, "umap own --set epochs=5"), 0);
  }

  void a_far_value_does_not_blur_the_others() {
    const Shell shell;
    std::string table = "name,x,y\nfar,99999999,0\n";
    for (int row = 0; row < 100; ++row)
      table += "v" + std::to_string(row) + "," + std::to_string(row / 10) + ".5," + std::to_string(row % 10) + '\n';
    shell.write("far.csv", table);
    TY_VERIFY_EXIT(train(shell, "umap far.csv --name map --set epochs=5"), 0);
    TY_VERIFY_EXIT(shell.run("predict map far.csv --to placed.csv"), 0);
    for (const QStringList& row : shell.read_csv("placed.csv").mid(1)) QCOMPARE(row[1], row[0]);
  }

  void words_for_missing_values_are_entities() {
    const Shell shell;
    shell.write("words.tsv", "nan\tis\tbread\nNaN\tis\tkeyword\nNA\tis\tcode\nnull\tlike\tNone\n");
    TY_VERIFY_CONTAINS(all_notices(train(shell, "distmult words.tsv --set dim=8 --set epochs=5 --export out.csv")),
                       "count as different names");
    QCOMPARE(rows_by_name(shell, "out.csv").keys(),
             (QStringList{"NA", "NaN", "None", "bread", "code", "keyword", "nan", "null"}));
  }

  void unseen_entities_are_counted_and_named() {
    const Shell shell;
    shell.write("towns/train.txt", town_facts(12));
    shell.write("towns/test.txt", "p0\tspeaks\ttongue0\nstranger\tspeaks\ttongue1\n");
    const Outcome trained = train(shell, "transe towns --set dim=8 --set epochs=5");
    TY_VERIFY_CONTAINS(all_notices(trained), "1 of the 2 test triples name an entity that is unseen");
    QVERIFY(trained["metrics"]["mrr"].toDouble() > 0 && trained["metrics"]["mrr_seen"].toDouble() > 0);
  }

  void equal_vectors_lie_together() {
    const Shell shell;
    std::string table = "name,x,y,z\n";
    for (int row = 0; row < 90; ++row)
      table += std::array{"a", "b", "c"}.at(row % 3) + std::to_string(row / 3) +
               std::array{",1,0,0\n", ",0,1,0\n", ",0,0,1\n"}.at(row % 3);
    shell.write("equal.csv", table);
    for (const QString model : {"umap", "largevis"}) {
      TY_VERIFY_EXIT(train(shell, model + " equal.csv --export out.csv --name " + model), 0);
      const NamedRows rows = rows_by_name(shell, "out.csv");
      QCOMPARE(rows.size(), 90);
      for (const QString& name : rows.keys()) {
        const auto gap = [&](const QString& other) {
          return other == name ? INFINITY
                               : std::hypot(rows[name][0].toDouble() - rows[other][0].toDouble(),
                                            rows[name][1].toDouble() - rows[other][1].toDouble());
        };
        QCOMPARE(std::ranges::min(rows.keys(), {}, gap)[0], name[0]);
      }
    }
    shell.write("new.csv", "name,x,y,z\nq,0,0.9,0.1\n");
    TY_VERIFY_EXIT(shell.run("predict umap new.csv --to placed.csv"), 0);
    QVERIFY(shell.read_csv("placed.csv")[1][1].startsWith('b'));
  }

  void a_runs_vectors_are_searched_and_projected() {
    const Shell shell;
    shell.write("labels.txt", "a0 left\na1 left\na2 left\nb0 right\nb1 right\nb2 right\n");
    TY_VERIFY_EXIT(train(shell, "deepwalk cliques.txt --name r --set dim=8 --set label=labels.txt --export r.tsv"), 0);
    TY_VERIFY_CONTAINS(shell.read("r.metadata.tsv"), "b1\tright\n");
    TY_VERIFY_EXIT(shell.run("data add r.tsv --name exported"), 0);
    TY_VERIFY_CONTAINS(shell.run("export r --to r.metadata.tsv").err, "This file is an input");
    TY_VERIFY_EXIT(train(shell, "umap r --name map --set dim=3 --set neighbors=5 --export map.png"), 0);
    QVERIFY(read_file(shell / "map.png").starts_with("\x89PNG"));
    for (const QString run : {"r", "map"}) {
      const Outcome found = shell.run("neighbors " + run + " b4 --count 5");
      QCOMPARE(found["measure"], run == "r" ? "cosine" : "distance");
      QCOMPARE(found["neighbors"].toArray().size(), 5);
      for (const QJsonValue one : found["neighbors"].toArray())
        QVERIFY(one["name"].toString().startsWith('b') && one["name"] != "b4");
    }
    TY_VERIFY_CONTAINS(shell.run("neighbors r B4").err, "These come close: b4");
  }

  void frozen_nodes_keep_their_vectors_data() {
    QTest::addColumn<QString>("settings");
    QTest::newRow("a run") << "--set start_run=old";
    QTest::newRow("a file") << "--set start_file=old.csv --set dim=8 --set deterministic=true";
    QTest::newRow("three copies") << "--set start_run=old --set ranks_per_device=3";
    QTest::newRow("blocks") << "--set start_run=old --set ranks_per_device=2 --set blocks=4 --set rounds=4";
  }
  void frozen_nodes_keep_their_vectors() {
    QFETCH(QString, settings);
    const Shell shell;
    TY_VERIFY_EXIT(train(shell, "deepwalk cliques.txt --name old --set dim=8 --export old.csv"), 0);
    shell.write("grown.txt", "new b1\nnew b2\nnew b3\nnew b4\n" + read_file(shell / "cliques.txt"));
    const Outcome grown =
        train(shell, "deepwalk grown.txt --name grown --set epochs=2000 --set freeze_old=true " + settings);
    TY_VERIFY_CONTAINS(all_notices(grown), "20 of 21 names start from their vectors");
    // It has its own copy by now.
    TY_VERIFY_EXIT(shell.run("runs remove old"), 0);
    const NamedRows old = rows_by_name(shell, "old.csv");
    fs::remove(shell / "old.csv");
    TY_VERIFY_EXIT(shell.run("runs resume grown --set epochs=2500 --export grown.csv"), 0);
    NamedRows rows = rows_by_name(shell, "grown.csv");
    QCOMPARE(rows.remove("new"), 1);
    QCOMPARE(rows, old);
    QVERIFY(shell.run("neighbors grown new")["neighbors"][0]["name"].toString().startsWith('b'));
  }

  void entities_and_relations_start_from_a_run_or_its_export() {
    const Shell shell;
    shell.write("few.tsv", town_facts(20) + "=A1\tspeaks\ttongue0\n");
    shell.write("more.tsv", "p0\tvisits\ttown1\n=A1\tspeaks\ttongue0\n" + town_facts(24));
    TY_VERIFY_EXIT(train(shell, "rotate few.tsv --name old --set dim=8 --set epochs=20 --export old.csv"), 0);
    const NamedRows old = rows_by_name(shell, "old.csv");
    for (const QString start : {"start_run=old", "start_file=old.csv"}) {
      const Outcome grown = train(
          shell, "rotate more.tsv --set dim=8 --set epochs=20 --set freeze_old=true --export new.csv --set " + start);
      TY_VERIFY_CONTAINS(all_notices(grown), "2 of 3 relations start");
      const NamedRows rows = rows_by_name(shell, "new.csv");
      for (const QString& name : old.keys()) QCOMPARE(rows[name], old[name]);
      const QStringList before = rows_by_name(shell, "old.relations.csv")["speaks"];
      const QStringList after = rows_by_name(shell, "new.relations.csv")["speaks"];
      for (int at = 0; at < 8; ++at) QVERIFY(std::abs(before.at(at).toDouble() - after.at(at).toDouble()) < 1e-5);
    }
    TY_VERIFY_EXIT(train(shell, "rotate more.tsv --set epochs=20 --set start_run=old --export free.csv"), 0);
    QVERIFY(rows_by_name(shell, "free.csv")["p1"] != old["p1"]);
    for (const auto& [line, message] : {std::pair("rotate more.tsv --set dim=16 --set start_run=old", "Set it to 8"),
                                        {"deepwalk cliques.txt --set start_run=old", "has none of the data's names"},
                                        {"rotate more.tsv --set freeze_old=true", "there are no old vectors"}}) {
      const Outcome refused = train(shell, line);
      TY_VERIFY_EXIT(refused, 2);
      TY_VERIFY_CONTAINS(refused.err, message);
    }
  }
};

TY_TEST(VectorsTest)

}  // namespace ty::testing

#include "vectors_test.moc"
