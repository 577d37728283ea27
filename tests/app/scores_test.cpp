#include "tests/app/generated.h"
#include "tests/support/on_device.h"
#include "tests/support/tiny_texts.h"
#include "tests/support/writers.h"

namespace ty::testing {
namespace {

QString split_of(const Outcome& outcome) { return outcome["scored_on"]["split"].toString(); }
int scored_rows(const Outcome& outcome) { return outcome["scored_on"]["rows"].toInt(); }

}  // namespace

class ScoresTest : public QObject {
  Q_OBJECT

  Device device_;

  QString on_device(const QString& line) const { return line + " --devices " + device_.id().c_str(); }
  Outcome train(const Shell& shell, const QString& rest) const { return shell.run(on_device("train " + rest)); }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void on_noise_nothing_is_learned() {
    const Shell shell;
    Draws draws;
    const auto row = [&](int) {
      const double x = draws.real(), z = draws.real(), amount = draws.real();
      return QString("%1,%2,%3,c%4").arg(x).arg(z).arg(amount).arg(draws.below(2));
    };
    const auto pair = [&](int) {
      const int source = draws.below(400);
      return QString("n%1 n%2").arg(source).arg(draws.below(400));
    };
    const auto fact = [&](int at) { return pair(at).replace(" ", QString("\tr%1\t").arg(at % 3)); };
    const std::string rows = lines("x,z,amount,label\n", 400, row), edges = lines("", 3000, pair),
                      facts = lines("", 1500, fact);
    shell.write("rows.csv", rows);
    shell.write("more.csv", rows + lines("", 100, row));
    shell.write("edges.txt", edges);
    shell.write("grown.txt", edges + lines("", 600, [&](int at) { return pair(at).replace(" n", " new"); }));
    shell.write("more.txt", edges + lines("", 300, pair));
    shell.write("facts.tsv", facts);
    shell.write("more.tsv", facts + lines("", 100, fact));
    shell.write("labels.txt", lines("", 400, [&](int at) { return QString("n%1 c%2").arg(at).arg(draws.below(3)); }));
    shell.write("texts.csv", lines("text,label\n", 400, [&](int at) {
                  return QString("w%1 w%2 w1,c%3").arg(at % 20).arg(20 + at / 20).arg(draws.below(2));
                }));
    write_tiny_text_model(shell / "tiny");
    const QString graph = " --set dim=16 --set epochs=200 --set deterministic=true --set holdout=0.1";
    const QStringList commands = {
        on_device("train trees rows.csv --name trees"),
        on_device("train trees rows.csv --set label=amount"),
        "evaluate trees more.csv",
        on_device("train mlp rows.csv --name mlp --set deterministic=true"),
        on_device("train mlp rows.csv --set label=amount --set deterministic=true"),
        "evaluate mlp more.csv",
        on_device("train umap rows.csv --set epochs=20"),
        on_device("train text texts.csv --set base=tiny --set learning_rate=0.003 --set deterministic=true"),
        on_device("train deepwalk edges.txt --name nodes" + graph),
        "evaluate nodes labels.txt",
        "evaluate nodes more.txt --set task=links",
        on_device("train deepwalk grown.txt --set start_run=nodes --set freeze_old=true" + graph),
        on_device("train distmult facts.tsv --name facts --set dim=16 --set epochs=20 --set holdout=0.1"),
        "evaluate facts more.tsv"};
    for (const QString& command : commands) {
      const Outcome outcome = shell.run(command);
      TY_VERIFY_EXIT(outcome, 0);
      QVERIFY2(outcome["verdict"].toString().startsWith("Nothing was learned"), qPrintable(command + outcome.out));
    }
    for (const QString job : {"trees rows.csv --vary max_depth=2,4,8",
                              "mlp rows.csv --set deterministic=true --set epochs=20 --vary weight_decay=0,0.1"}) {
      const Outcome swept = shell.run(on_device("sweep " + job));
      QCOMPARE(swept["metric"], "cv_loss");
      // A coin's loss is ln 2, and a model that has seen the fold that scores it would lie below that.
      const double excess = swept["runs"][0]["score"].toDouble() - std::log(2.0);
      QVERIFY2(excess > -0.02 && excess < 0.1, qPrintable(swept.out));
      TY_VERIFY_CONTAINS(swept["runs"][0]["verdict"].toString(), "Nothing was learned");
    }
    // The old vectors have learned every triple that another seed holds out.
    const Outcome warm =
        train(shell, "distmult facts.tsv --seed 2 --name warm --set epochs=2 --set holdout=0.02 --set start_run=facts");
    TY_VERIFY_CONTAINS(notices_of(warm), "There is no score");
    QVERIFY(!shell.run("runs resume warm --set epochs=3").json().contains("verdict"));
  }

  void every_model_of_a_table_is_scored_on_the_same_rows() {
    const Shell shell;
    Draws draws;
    shell.write(
        "rows.csv", lines("item_id,x,z,label\n", 300, [&](int at) {
          const double x = draws.real(), z = draws.real();
          return QString("k%1,%2,%3,%4").arg(at).arg(x).arg(z).arg(at % 30 == 0 ? "" : x + z > 0.3 ? "high" : "low");
        }));
    const Outcome trees = train(shell, "trees rows.csv --name trees"), net = train(shell, "mlp rows.csv --name net");
    QCOMPARE(net["scored_on"], trees["scored_on"]);
    QCOMPARE(net["baseline"]["metrics"]["accuracy"], trees["baseline"]["metrics"]["accuracy"]);
    TY_VERIFY_CONTAINS(net["verdict"].toString(), "is better than always guessing the commonest class");
    QVERIFY(net["interval"]["low"].toDouble() < metric_of(net, "accuracy") &&
            metric_of(net, "accuracy") <= net["interval"]["high"].toDouble());
    QCOMPARE(shell.run("runs show trees")["verdict"], trees["verdict"]);
    QCOMPARE(shell.run("evaluate trees")["verdict"], trees["verdict"]);
    for (const QString name : {"trees", "net"})
      QCOMPARE(split_of(shell.run("evaluate " + name + " rows.csv")), "training");
    TY_VERIFY_EXIT(shell.run("predict net rows.csv --to p.csv"), 0);
    QCOMPARE(shell.read_csv("p.csv")[0].join(' '),
             "row prediction confidence probability_high probability_low item_id");
    QCOMPARE(shell.read_csv("p.csv")[3].last(), "k2");

    QVERIFY(shell.run("runs compare trees net")["best"].isString());
    TY_VERIFY_EXIT(train(shell, "trees rows.csv --name half --set holdout=0.5"), 0);
    const Outcome apart = shell.run("runs compare trees half");
    QVERIFY(apart["best"].isNull());
    TY_VERIFY_CONTAINS(notices_of(apart), "scored on different rows");
  }

  void the_rows_of_one_patient_stay_together() {
    const Shell shell;
    Draws draws;
    std::vector<double> traits(80);
    for (double& trait : traits) trait = draws.real();
    shell.write("visits.csv", lines("Subject#,voice,target\n", 400, [&](int at) {
                  return QString("%1,%2,%3")
                      .arg(at % 40 + 100)
                      .arg(traits[at % 40] + draws.real() / 1000)
                      .arg(10 * traits[40 + at % 40]);
                }));
    for (const QString model : {"trees", "mlp"}) {
      const Outcome grouped = train(shell, model + " visits.csv");
      TY_VERIFY_CONTAINS(notices_of(grouped), "Whole groups of \"Subject#\"");
      QVERIFY(scored_rows(grouped) % 10 == 0 && metric_of(grouped, "rmse") > 3);
    }
    QVERIFY(metric_of(train(shell, "trees visits.csv --set split_by_group=none"), "rmse") < 1);
  }

  void panels_and_years_are_found_by_their_order() {
    const Shell shell;
    shell.write("pigs.csv", lines("Pig,week,target\n", 300, [](int at) {
                  return QString("%1,%2,%3.5").arg(4600 + at / 12 * 7 % 25).arg(at % 12).arg(at % 12 * 5 + at / 12 % 3);
                }));
    const Outcome panel = train(shell, "trees pigs.csv --set epochs=40");
    TY_VERIFY_CONTAINS(notices_of(panel), "Whole groups of \"Pig\"");
    QCOMPARE(panel["features"].toArray().size(), 1);
    shell.write("years.csv", lines("year,x,target\n", 200, [](int at) {
                  return QString("%1,%2,%3.5").arg(1950 + at / 4).arg(at * 7 % 11).arg(at);
                }));
    for (const QString model : {"trees", "mlp"}) {
      const Outcome series = train(shell, model + " years.csv --set epochs=40");
      TY_VERIFY_CONTAINS(notices_of(series), "The latest rows by \"year\"");
      // The baseline guesses 80, the mean of the first 160 rows, for those from 160.5 to 199.5.
      QVERIFY(std::abs(series["baseline"]["metrics"]["rmse"].toDouble() - 100.66) < 0.01);
    }
  }

  void only_a_series_is_split_by_time_data() {
    QTest::addColumn<QString>("heading");
    QTest::addColumn<int>("stride");
    QTest::addColumn<QString>("label");
    QTest::addColumn<QString>("notice");
    QTest::newRow("sorted") << "sold" << 1 << "target" << "The latest rows by \"sold\"";
    QTest::newRow("named") << "Order Date" << 77 << "target" << "The latest rows by \"Order Date\"";
    QTest::newRow("shuffled") << "seen" << 77 << "target" << "";
    QTest::newRow("a fact of the subject") << "signup_date" << 1 << "target" << "";
    QTest::newRow("a class would go missing") << "sold" << 1 << "era" << "held out at random";
  }
  void only_a_series_is_split_by_time() {
    QFETCH(const QString, heading);
    QFETCH(const int, stride);
    QFETCH(const QString, label);
    QFETCH(const QString, notice);
    const Shell shell;
    shell.write("days.csv", lines(qPrintable(heading + ",target,era\n"), 200, [&](int at) {
                  const int day = at * stride % 200;
                  return QString("%1,%2.5,%3")
                      .arg(QDate(2024, 1, 1).addDays(day).toString(Qt::ISODate))
                      .arg(day)
                      .arg(day < 100 ? "old" : "new");
                }));
    const Outcome run = train(shell, "trees days.csv --set epochs=40 --set label=" + label);
    TY_VERIFY_CONTAINS(notices_of(run), notice);
    // Trees cannot follow a trend beyond the days that they have seen.
    if (label == "target") QCOMPARE(metric_of(run, "rmse") > 15, !notice.isEmpty());
  }

  void copies_of_training_rows_are_not_scored() {
    const Shell shell;
    Draws draws;
    const auto row = [&](int) {
      const double x = draws.real(), z = draws.real();
      return QString("%1,%2,c%3").arg(x).arg(z).arg(draws.below(2));
    };
    const std::string shared = lines("x,z,label\n", 30, row);
    shell.write("set/train.csv", shared + lines("", 170, row));
    shell.write("set/valid.csv", shared + lines("", 25, row));
    shell.write("set/test.csv", shared + lines("", 40, row));
    shell.write("few.csv", lines("a,b,label\n", 200,
                                 [](int at) { return QString("a%1,b%2,c%3").arg(at % 3).arg(at % 4).arg(at % 2); }));
    for (const QString model : {"trees", "mlp"}) {
      const Outcome run = train(shell, model + " set");
      QCOMPARE(split_of(run), "test");
      QCOMPARE(scored_rows(run), 40);
      TY_VERIFY_CONTAINS(notices_of(run), "30 of the 70 samples");
      QVERIFY(scored_rows(train(shell, model + " few.csv")) >= 38);
    }
    QCOMPARE(shell.run(on_device("sweep trees set --vary max_depth=2,3"))["metric"], "validation_auc");
    fs::remove(shell.path() / "set/valid.csv");
    QCOMPARE(shell.run(on_device("sweep trees set --set folds=2 --vary max_depth=2,3"))["metric"], "cv_loss");
  }

  void a_test_split_chooses_nothing() {
    const Shell shell;
    const auto rows = [](int first, int count, bool reversed) {
      return lines("x,label\n", count, [=](int at) {
        return QString("%1.%2,%3")
            .arg(at * 7 % 50)
            .arg(first + at)
            .arg((at * 7 % 50 < 25) != reversed ? "low" : "high");
      });
    };
    shell.write("fit.csv", rows(100, 200, false));
    shell.write("test.csv", rows(500, 50, true));
    const Outcome run = train(shell, "trees fit.csv --set validation=test.csv");
    QCOMPARE(split_of(run), "test");
    QVERIFY(metric_of(run, "best_round") > 20 && metric_of(run, "accuracy") < 0.1 &&
            metric_of(run, "validation_auc") > 0.9);
  }

  void a_sweep_of_nets_cuts_validation_from_training() {
    const Shell shell;
    Draws draws;
    // Each test split has its labels the wrong way round, so the run that learns would lose on it.
    const auto rows = [&](int count, bool reversed) {
      return lines("x,z,label\n", count, [&](int) {
        const double x = draws.real(), z = draws.real();
        return QString("%1,%2,%3").arg(x).arg(z).arg((x > z) != reversed ? "high" : "low");
      });
    };
    shell.write("table/train.csv", rows(2100, false));
    shell.write("table/test.csv", rows(50, true));
    for (int at = 0; at < 130; ++at) {
      std::string pixels(64, '\0');
      for (char& pixel : pixels) pixel = static_cast<char>(draws.below(100) + at % 2 * 150);
      const std::string file = std::to_string((at + at / 100) % 2) + '/' + std::to_string(at) + ".png";
      shell.write((at < 100 ? "pictures/train/" : "pictures/test/") + file, png({1, 8, 8}, pixels));
      shell.write((at < 100 ? "checked/train/" : "checked/val/") + file, png({1, 8, 8}, pixels));
    }
    const QString rates = " --set steps=60 --vary learning_rate=1e-9,0.003";
    for (const auto& [data, tested] : {std::pair("table", 50), {"pictures", 30}}) {
      const Outcome swept = shell.run(on_device(QString("sweep mlp ") + data + rates));
      QCOMPARE(swept["metric"], "validation_accuracy");
      const QJsonValue best = swept["runs"][0];
      QCOMPARE(best["values"]["learning_rate"].toString().toDouble(), 0.003);
      QVERIFY2(best["score"].toDouble() > 0.9 && best["metrics"]["accuracy"].toDouble() < 0.1, qPrintable(swept.out));
      QCOMPARE(best["scored_on"]["split"], "test");
      QCOMPARE(best["scored_on"]["rows"], tested);
    }
    const Outcome checked = shell.run(on_device("sweep mlp checked --name checked" + rates));
    QCOMPARE(checked["runs"][0]["scored_on"]["split"], "validation");
    QCOMPARE(shell.run("runs show checked-1")["settings"]["holdout"], 0);
  }

  void a_sweep_of_knowledge_graphs_cuts_validation_from_training() {
    const Shell shell;
    // Those of a group all know each other in training. The test has only strangers.
    shell.write("facts/train.txt", lines("", 600, [](int at) {
                  return QString("n%1\tknows\tn%2").arg(at / 6).arg((at / 6 + 10 * (1 + at % 6)) % 100);
                }));
    shell.write("facts/test.txt",
                lines("", 40, [](int at) { return QString("n%1\tknows\tn%2").arg(at).arg(at + 1 + at % 9); }));
    const Outcome swept = shell.run(on_device("sweep complex facts --set epochs=40 --vary learning_rate=1e-9,0.1"));
    QCOMPARE(swept["metric"], "validation_mrr");
    const QJsonValue best = swept["runs"][0];
    QCOMPARE(best["values"]["learning_rate"].toString().toDouble(), 0.1);
    QVERIFY2(best["score"].toDouble() > 0.2 && best["metrics"]["mrr"].toDouble() < 0.05, qPrintable(swept.out));
    QCOMPARE(best["scored_on"]["split"], "test");
    QCOMPARE(best["scored_on"]["rows"], 40);
    const QString evaluate = "evaluate " + best["name"].toString();
    QCOMPARE(scored_rows(shell.run(evaluate + " --set split=validation")), 60);
    // The winner's refit takes in the validation triples, and never those of the test.
    QCOMPARE(scored_rows(shell.run(evaluate + " facts/test.txt")), 40);
    QVERIFY(!shell.run(evaluate + " facts/train.txt").json().contains("verdict"));

    const Outcome blind = shell.run(on_device("sweep complex facts --set epochs=1 --set holdout=0 --vary dim=8,16"));
    QCOMPARE(blind["metric"], "loss");
    TY_VERIFY_CONTAINS(notices_of(blind), "a test split must not choose");
    shell.write("alone/train.txt", shell.read("facts/train.txt").toStdString());
    TY_VERIFY_CONTAINS(notices_of(train(shell, "complex alone/train.txt --set epochs=1 --set holdout=0.1")),
                       "count as wrong answers");
  }

  void a_sweep_of_graphs_holds_out_edges_beside_the_test() {
    const Shell shell;
    // Edges join those of one group in training, and strangers in the test.
    shell.write("net/train.txt", lines("", 800, [](int at) {
                  return QString("n%1 n%2").arg(at / 4).arg((at / 4 + 10 * (1 + at % 4)) % 200);
                }));
    shell.write("net/test.txt", lines("", 100, [](int at) { return QString("n%1 n%2").arg(at).arg(at + 1 + at % 9); }));
    const Outcome swept = shell.run(on_device(
        "sweep deepwalk net --set dim=16 --set epochs=300 --set deterministic=true --vary learning_rate=1e-6,0.05"));
    TY_VERIFY_EXIT(swept, 0);
    QCOMPARE(swept["metric"], "validation_link_auc");
    const QJsonValue best = swept["runs"][0];
    QCOMPARE(best["values"]["learning_rate"].toString().toDouble(), 0.05);
    QVERIFY2(best["score"].toDouble() > 0.9 && best["metrics"]["link_auc"].toDouble() < 0.65, qPrintable(swept.out));
    QCOMPARE(best["scored_on"]["split"], "test");
    QCOMPARE(best["scored_on"]["rows"], 100);
  }

  void the_folds_of_a_net_go_on_from_a_snapshot() {
    const Shell shell;
    Draws draws;
    shell.write("rows.csv", lines("x,z,label\n", 200, [&](int) {
                  const double x = draws.real(), z = draws.real();
                  return QString("%1,%2,%3").arg(x).arg(z).arg(x > z ? "high" : "low");
                }));
    const QString job =
        "mlp rows.csv --set deterministic=true --set lr_policy=fixed --set warmup_steps=0 --set test_interval=10 ";
    const Outcome whole = train(shell, job + "--set folds=3 --set steps=60");
    QVERIFY(metric_of(whole, "cv_loss") < 0.2);
    QCOMPARE(metric_of(whole, "validation_loss"), metric_of(train(shell, job + "--set steps=60"), "validation_loss"));
    QVERIFY(metric_of(train(shell, job + "--set folds=3 --set steps=30 --name half"), "cv_loss") >
            metric_of(whole, "cv_loss"));
    QCOMPARE(metric_of(shell.run("runs resume half --set steps=60"), "cv_loss"), metric_of(whole, "cv_loss"));
    TY_VERIFY_CONTAINS(train(shell, job + "--set folds=3 --set holdout=0")["error"].toString(), "Raise holdout");
  }

  void copies_of_training_rows_do_not_validate() {
    const Shell shell;
    Draws draws;
    const auto row = [&](int) {
      const double x = draws.real(), z = draws.real();
      return QString("%1,%2,%3").arg(x).arg(z).arg(draws.real());
    };
    const std::string trained = lines("x,z,target\n", 100, row), fresh = lines("", 30, row);
    for (const std::string folder : {"clean/", "mixed/"}) shell.write(folder + "train.csv", trained);
    shell.write("clean/valid.csv", "x,z,target\n" + fresh);
    shell.write("mixed/valid.csv", trained + fresh);
    for (const QString model : {"trees", "mlp"}) {
      const QString job = model + " --set deterministic=true --set patience=5 ";
      const Outcome clean = train(shell, job + "clean"), mixed = train(shell, job + "mixed");
      QCOMPARE(mixed["step"], clean["step"]);
      QCOMPARE(metric_of(mixed, "rmse"), metric_of(clean, "rmse"));
      QVERIFY(train(shell, job + "mixed --set keep_copies_together=false")["step"].toInt() > clean["step"].toInt());
    }
  }

  void rows_held_out_do_not_set_a_nets_scale() {
    const Shell shell;
    // The latest fifth is held out, and only there do the two tables differ.
    for (const int factor : {1, 50}) {
      Draws draws;
      shell.write(
          "rows" + std::to_string(factor) + ".csv", lines("day,x,target\n", 100, [&](int at) {
            const double x = draws.real() * (at < 80 ? 1 : factor);
            return QString("%1,%2,%3").arg(QDate(2024, 1, 1).addDays(at).toString(Qt::ISODate)).arg(x).arg(2 * x);
          }));
    }
    const auto loss_of = [&](const QString& job) {
      return metric_of(train(shell, "mlp --set split_by_time=day --set keep_best=false --set epochs=3 " + job), "loss");
    };
    QCOMPARE(loss_of("rows50.csv"), loss_of("rows1.csv"));
    QVERIFY(loss_of("rows50.csv --set scale_by_training_rows=false") != loss_of("rows1.csv"));
  }

  void a_clone_repeats_a_run_of_a_sweep_of_trees() {
    const Shell shell;
    Draws draws;
    shell.write("rows.csv", lines("x,z,target\n", 200, [&](int) {
                  const double x = draws.real(), z = draws.real();
                  return QString("%1,%2,%3").arg(x).arg(z).arg(x + draws.real());
                }));
    TY_VERIFY_EXIT(shell.run(on_device("sweep trees rows.csv --name depth --set epochs=10 --vary max_depth=2,3")), 0);
    for (const QString run : {"depth-1", "depth-2"}) {
      const Outcome clone = shell.run("runs resume " + shell.run("runs clone " + run)["name"].toString());
      QCOMPARE(metric_of(clone, "cv_loss"), metric_of(shell.run("runs show " + run), "cv_loss"));
    }
  }

  void rows_that_differ_only_in_their_label_stay_together() {
    const Shell shell;
    Draws draws;
    // Each case was measured four times, with almost the same result, and nothing predicts that.
    std::vector<std::array<double, 4>> cases(100);
    for (auto& one : cases) one = {draws.real(), draws.real(), draws.real(), draws.real()};
    shell.write("rows.csv", lines("x,y,z,target\n", 400, [&](int at) {
                  const auto [x, y, z, target] = cases[at % 100];
                  return QString("%1,%2,%3,%4").arg(x).arg(y).arg(z).arg(target + at / 1e5);
                }));
    for (const QString model : {"trees", "mlp"}) {
      const Outcome run = train(shell, model + " rows.csv");
      TY_VERIFY_CONTAINS(notices_of(run), "300 of the 400 rows repeat an earlier row");
      QVERIFY(scored_rows(run) == 76 || scored_rows(run) == 80);
      QVERIFY2(metric_of(run, "r2") < 0.2, qPrintable(run.out));
    }
    QVERIFY(metric_of(train(shell, "trees rows.csv --set keep_copies_together=false"), "r2") > 0.8);
  }

  void a_giveaway_and_a_missed_class_are_named() {
    const Shell shell;
    Draws draws;
    shell.write("rows.csv", lines("x,refunded,label\n", 800, [&](int at) {
                  return QString("%1,%2").arg(draws.real()).arg(at % 40 == 0 ? "yes,fraud" : "no,fine");
                }));
    TY_VERIFY_CONTAINS(notices_of(train(shell, "trees rows.csv")), "give the label away: refunded.");
    const Outcome honest = train(shell, "trees rows.csv --set ignore=refunded");
    TY_VERIFY_CONTAINS(notices_of(honest), "samples found: fraud.");
    QCOMPARE(honest["baseline"]["metrics"]["accuracy"].toDouble(), 0.975);
    TY_VERIFY_CONTAINS(
        notices_of(train(shell, "trees rows.csv --set ignore=refunded --preset xgboost --set min_child_weight=0")),
        "overfits");
  }

  void trained_edges_and_triples_are_left_out() {
    const Shell shell;
    shell.write("some.txt", "a1 a2\na3 a4\n");
    TY_VERIFY_EXIT(train(shell, "deepwalk cliques.txt --name nodes --set dim=8 --set epochs=20"), 0);
    const Outcome trained = shell.run("evaluate nodes some.txt --set task=links");
    TY_VERIFY_CONTAINS(notices_of(trained), "2 of the 2 samples");
    QVERIFY(std::isnan(metric_of(trained, "link_auc")));
    QCOMPARE(split_of(shell.run("evaluate nodes cliques.txt --set task=links")), "training");

    // With "a" taken by a known fact, "b" ranks first by popularity for x, and x ranks third for "b", after w and y.
    shell.write("facts/train.txt",
                "u\tr\ta\nv\tr\ta\nx\tr\ta\nu\tr\tb\nv\tr\tb\nw\tr\tc\ny\tr\tc\nw\tr\ta\ny\tr\ta\nz\tr\tb\n");
    shell.write("facts/test.txt", "x\tr\tb\nu\tr\ta\n");
    shell.write("facts/valid.txt", "z\tr\tc\n");
    const Outcome facts = train(shell, "distmult facts --set dim=8 --set epochs=2");
    QCOMPARE(scored_rows(facts), 1);
    QCOMPARE(facts["baseline"]["metrics"]["mrr"].toDouble(), (1 + 1.0 / 3) / 2);
    QCOMPARE(shell.run(on_device("sweep distmult facts --set epochs=2 --vary dim=8,16"))["metric"], "validation_mrr");
  }

  void an_entitys_only_fact_is_never_held_out() {
    const Shell shell;
    shell.write("leaves.tsv", lines("", 600, [](int at) {
                  return at < 400 ? QString("leaf%1\tin\thub%2").arg(at).arg(at % 20)
                                  : QString("hub%1\tnear\thub%2").arg(at % 20).arg(at / 20 % 20);
                }));
    const QString job = "distmult leaves.tsv --set dim=8 --set epochs=2 --set holdout=0.1";
    const Outcome kept = train(shell, job);
    QCOMPARE(scored_rows(kept), 60);
    QCOMPARE(metric_of(kept, "mrr_seen"), metric_of(kept, "mrr"));
    TY_VERIFY_CONTAINS(notices_of(train(shell, job + " --set hold_out_last_facts=true")), "unseen in training");
  }
};

TY_TEST(ScoresTest)

}  // namespace ty::testing

#include "scores_test.moc"
