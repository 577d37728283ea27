// Improving on a run, and renaming one.

#include "tests/app/generated.h"
#include "tests/support/tiny_texts.h"

namespace ty::testing {

class ImproveTest : public QObject {
  Q_OBJECT

 private slots:
  void each_family_advises_a_sweep_that_a_held_out_score_ranks_data() {
    QTest::addColumn<QString>("job");
    QTest::addColumn<QString>("metric");
    QTest::addColumn<int>("runs");
    QTest::newRow("trees") << "trees table.csv --set epochs=3" << "cv_loss" << 12;
    QTest::newRow("network") << "mlp table.csv --set epochs=1" << "cv_loss" << 6;
    QTest::newRow("graph") << "deepwalk edges.txt --set dim=4 --set epochs=2 --set holdout=0.2" << "link_auc" << 9;
    QTest::newRow("graph network") << "gcn edges.txt --set nodes=nodes.csv --set epochs=2" << "accuracy" << 12;
    QTest::newRow("triples") << "transe triples.txt --set dim=8 --set epochs=1 --set holdout=0.2" << "mrr" << 9;
    QTest::newRow("recommender") << "recommender bought.csv --set dim=16 --set epochs=1 --set method=als"
                                 << "validation_ndcg_at_20" << 6;
    QTest::newRow("map") << "umap vectors.csv --set epochs=5" << "neighbor_accuracy" << 6;
    QTest::newRow("text") << "text texts.csv --set base=./tiny --set epochs=0.2" << "accuracy" << 6;
  }

  void each_family_advises_a_sweep_that_a_held_out_score_ranks() {
    QFETCH(const QString, job);
    QFETCH(const QString, metric);
    QFETCH(const int, runs);
    const Shell shell;
    shell.write("table.csv", lines("x,z,label\n", 120,
                                   [](int at) { return QString("%1.5,%2,c%3").arg(at).arg(at % 7).arg(at / 60); }));
    shell.write("edges.txt",
                lines("", 600, [](int at) { return QString("n%1 n%2").arg(at % 150).arg((at + 1 + at / 150) % 150); }));
    shell.write("nodes.csv", lines("node,x,label\n", 150,
                                   [](int at) { return QString("n%1,%2.5,c%3").arg(at).arg(at % 17).arg(at / 75); }));
    shell.write("triples.txt", lines("", 240, [](int at) {
                  return QString("n%1\tr%2\tn%3").arg(at % 60).arg(at / 60).arg((at + 7) % 60);
                }));
    shell.write("bought.csv", lines("user,item\n", 1200, [](int at) {
                  return QString("u%1,i%2").arg(at / 12).arg((at / 12 + at % 12) % 60);
                }));
    shell.write("vectors.csv", lines("name,d0,d1,label\n", 120, [](int at) {
                  return QString("n%1,%1.5,%2.5,c%3").arg(at).arg(at % 7).arg(at / 60);
                }));
    shell.write("texts.csv", texts_with_classes(100));
    write_tiny_text_model(shell / "tiny");
    TY_VERIFY_EXIT(shell.run("train " + job + " --devices cpu --name first"), 0);

    const Outcome sweep = shell.run("sweep --improve first");
    TY_VERIFY_EXIT(sweep, 0);
    QCOMPARE(sweep["name"], "first-sweep");
    QCOMPARE(sweep["finished"].toInt(), runs);
    QCOMPARE(sweep["metric"].toString(), metric);
    QVERIFY(sweep["best"].isString());
    const QJsonValue before = shell.run("runs show first")["settings"];
    const QJsonValue kept = shell.run(runs > 9 ? "runs show first-sweep-01" : "runs show first-sweep-1")["settings"];
    for (const auto& key : sweep["keys"].toArray()) QCOMPARE(kept[key.toString()], before[key.toString()]);
  }

  void a_sweep_needs_no_values_but_an_improvement_needs_a_score() {
    const Shell shell;
    const Outcome advised = shell.run("sweep deepwalk cliques.txt --devices cpu --set dim=4 --set epochs=2");
    TY_VERIFY_EXIT(advised, 0);
    QCOMPARE(advised["keys"].toArray(), QJsonArray({"window", "weight_decay"}));
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name unscored"), 0);
    const Outcome refused = shell.run("sweep --improve unscored");
    TY_VERIFY_EXIT(refused, 2);
    TY_VERIFY_CONTAINS(refused["error"].toString(), "has no score");
    TY_VERIFY_EXIT(shell.run("sweep --improve unscored cliques.txt"), 2);
    QCOMPARE(shell.run("sweeps list")["sweeps"].toArray().size(), 1);
  }

  void a_renamed_run_frees_a_name_that_nothing_needs() {
    const Shell shell;
    for (const char* name : {"first", "second"}) TY_VERIFY_EXIT(shell.run(kQuickRun + "--name " + name), 0);
    for (const char* refused : {"first second", "first \" \"", "absent third"})
      TY_VERIFY_EXIT(shell.run(QString("runs rename ") + refused), 2);
    const std::string index = read_file(shell / "workspace/workspace.db");
    QCOMPARE(shell.run("runs rename first ../best")["name"], "../best");
    QCOMPARE(names_of(shell.run("runs list")["runs"]), QStringList({"second", "../best"}));
    TY_VERIFY_EXIT(shell.run("runs show first"), 2);

    // The index is as a kill in the middle of the rename would have left it.
    shell.write("workspace/workspace.db", index);
    TY_VERIFY_EXIT(shell.run("runs resume ../best --set epochs=25"), 0);
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name first"), 0);
  }

  void a_renamed_run_is_still_found_by_those_that_need_it() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name base"), 0);
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name warm --set start_run=base"), 0);
    TY_VERIFY_EXIT(shell.run("runs clone warm --name waiting"), 0);
    TY_VERIFY_CONTAINS(notices_of(shell.run("runs rename base root")), "other runs read its vectors");
    TY_VERIFY_EXIT(shell.run("runs rename root stem"), 0);
    TY_VERIFY_EXIT(shell.run("runs show root"), 2);
    TY_VERIFY_CONTAINS(shell.run(kQuickRun + "--name base")["error"].toString(), "earlier name of the run \"stem\"");

    TY_VERIFY_CONTAINS(notices_of(shell.run("runs rename waiting later")), "a queue or a script");
    const Outcome trained = shell.run("runs resume waiting");
    TY_VERIFY_EXIT(trained, 0);
    QCOMPARE(trained["name"], "later");
    QCOMPARE(shell.run("runs rename stem base")["name"], "base");
  }
};

TY_TEST(ImproveTest)

}  // namespace ty::testing

#include "improve_test.moc"
