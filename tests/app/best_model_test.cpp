#include <csignal>

#include "tests/app/generated.h"
#include "tests/support/on_device.h"
#include "tests/support/writers.h"

namespace ty::testing {
namespace {

/// Returns a picture of a wedge at a random place, in random colours, that points to the left or to the right.
std::string wedge(Draws& draws, bool to_the_left) {
  constexpr int kSide = 24;
  const int left = draws.below(10), middle = 6 + draws.below(12), ground = draws.below(2) * 200,
            channel = draws.below(3);
  std::string pixels(size_t{3} * kSide * kSide, static_cast<char>(ground));
  for (int along = 0; along < 12; ++along) {
    for (int y = middle - along / 2; y <= middle + along / 2; ++y)
      pixels[(y * kSide + left + (to_the_left ? along : 11 - along)) * 3 + channel] = static_cast<char>(230 - ground);
  }
  return png({3, kSide, kSide}, pixels);
}

}  // namespace

class BestModelTest : public QObject {
  Q_OBJECT

  Device device_;

  Outcome train(const Shell& shell, const QString& rest) const {
    return shell.run("train " + rest + " --devices " + device_.id().c_str());
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void the_time_of_day_is_learned() {
    const Shell shell;
    Draws draws;
    shell.write("hours.csv", lines("seen,clock,label\n", 500, [&](int) {
                  const QDate day = QDate(2024, 1, 1).addDays(draws.below(365));
                  const QTime time = QTime(0, 0).addSecs(draws.below(86'400));
                  return QString("%1 %2,%2,%3")
                      .arg(day.toString(Qt::ISODate), time.toString(),
                           time.hour() >= 6 && time.hour() < 18 ? "day" : "night");
                }));
    for (const QString job :
         {"trees --set ignore=clock --export t.json", "trees --set ignore=seen", "mlp --set ignore=clock"})
      QVERIFY2(metric_of(train(shell, job + " hours.csv"), "accuracy") > 0.9, qPrintable(job));
    TY_VERIFY_CONTAINS(shell.read("t.json"),
                       R"(\"seen_hour\":{\"column\":\"seen\",\"value\":\"hours_since_midnight\"})");
    QVERIFY(metric_of(train(shell, "trees hours.csv --set ignore=clock --set time_parts=false"), "accuracy") < 0.7);
  }

  void whole_numbers_are_amounts_only_if_they_show_an_order() {
    const Shell shell;
    Draws draws;
    shell.write("stars.csv", lines("x,target\n", 300, [&](int at) {
                  return QString("%1,%2").arg(at % 6 + 2 * draws.real()).arg(at % 6);
                }));
    shell.write("codes.csv", lines("x,target\n", 300, [&](int at) {
                  return QString("%1,%2").arg(at % 6 + draws.real() / 3).arg(at % 6 * 3 % 7);
                }));
    const Outcome rated = train(shell, "trees stars.csv");
    TY_VERIFY_CONTAINS(notices_of(rated), "taken as amounts");
    QVERIFY(metric_of(rated, "r2") > 0.5);
    const Outcome coded = train(shell, "trees codes.csv");
    TY_VERIFY_CONTAINS(notices_of(coded), "taken as classes");
    QVERIFY(metric_of(coded, "accuracy") > 0.95);
  }

  void trees_are_refitted_on_the_rows_held_out() {
    const Shell shell;
    // The last days, which are held out, are unlike all before.
    shell.write("days.csv", lines("date,target\n", 200, [&](int day) {
                  return QString("%1,%2")
                      .arg(QDate(2024, 1, 1).addDays(day).toString(Qt::ISODate))
                      .arg(day < 80    ? 0.5
                           : day < 160 ? 10.5
                                       : 20.5);
                }));
    shell.write("new.csv", "date\n2024-07-10\n");
    const auto predicted = [&](const QString& name) {
      shell.run("predict " + name + " new.csv --to p.csv");
      return shell.read_csv("p.csv")[1][1].toDouble();
    };
    const Outcome whole = train(shell, "trees days.csv --name whole --set subsample=1"),
                  part = train(shell, "trees days.csv --name part --set subsample=1 --set refit=false");
    QCOMPARE(metric_of(whole, "rmse"), metric_of(part, "rmse"));
    QVERIFY(metric_of(whole, "rmse") > 9 && predicted("whole") > 19 && predicted("part") < 11);

    const Outcome swept = shell.run(
        "sweep trees days.csv --name rates --set subsample=1 --vary learning_rate=0.0001,0.05,0.1 --devices " +
        QString::fromStdString(device_.id()));
    TY_VERIFY_EXIT(swept, 0);
    QCOMPARE(swept["differing"], QJsonArray({"epochs", "learning_rate"}));
    for (const QString name : {"rates-1", "rates-2", "rates-3"}) {
      const bool has_won = name == swept["best"].toString();
      QVERIFY2(has_won ? predicted(name) > 19 : predicted(name) < 11, qPrintable(name));
      QVERIFY(shell.run("evaluate " + name)["metrics"]["rmse"].toDouble() > 9);
    }
  }

  void a_killed_sweep_still_refits_its_winner() {
    const Shell shell;
    Draws draws;
    shell.write("edges.txt",
                lines("", 600, [&](int at) { return QString("n%1 n%2").arg(at % 200).arg(draws.below(200)); }));
    const QString job = "deepwalk edges.txt --set dim=8 --set holdout=0.2 --set deterministic=true";
    const auto sweeping =
        shell.start("sweep " + job + " --name long --vary epochs=20,30,1e9 --devices " + device_.id().c_str());
    QTRY_VERIFY_WITH_TIMEOUT(shell.run("runs show long-3")["status"] == "running", 60'000);
    sweeping->send_signal(SIGKILL);
    sweeping->wait();
    const auto vectors_of = [&](const QString& run) {
      shell.run("export " + run + " --to v.csv");
      return shell.read("v.csv");
    };
    const std::map<QString, QString> before = {{"long-1", vectors_of("long-1")}, {"long-2", vectors_of("long-2")}};
    TY_VERIFY_EXIT(shell.run("runs remove long-3"), 0);
    const Outcome waiting = shell.run("sweeps show long");
    QCOMPARE(waiting["status"], "interrupted");

    const Outcome resumed = shell.run("sweeps resume long");
    QCOMPARE(resumed["status"], "finished");
    QCOMPARE(resumed["runs"][0]["verdict"], waiting["runs"][0]["verdict"]);
    const QString best = resumed["best"].toString();
    for (const auto& [name, vectors] : before) QCOMPARE(vectors_of(name) != vectors, name == best);
    TY_VERIFY_EXIT(train(shell, job + " --name alone --set epochs=" + (best == "long-1" ? "20" : "30")), 0);
    QCOMPARE(vectors_of(best), vectors_of("alone"));
  }

  void embeddings_take_in_what_they_held_out() {
    const Shell shell;
    Draws draws;
    const std::string edges =
        lines("", 600, [&](int at) { return QString("n%1 n%2").arg(at % 200).arg(draws.below(200)); });
    shell.write("edges.txt", edges);
    shell.write("facts.tsv", QString::fromStdString(edges).replace(" ", "\tr\t").toStdString());
    for (const auto& [job, metric] :
         {std::pair("deepwalk edges.txt --set epochs=1500 --set deterministic=true", "link_auc"),
          {"complex facts.tsv --set epochs=150 --set n3=0.01", "mrr"}}) {
      const QString line = QString(job) + " --set dim=64 --set holdout=0.4";
      const Outcome whole = train(shell, line), part = train(shell, line + " --set refit=false");
      QCOMPARE(whole["verdict"], part["verdict"]);
      QCOMPARE(shell.run("evaluate " + whole["name"].toString())["verdict"], whole["verdict"]);
      // Random links can only be learned by heart.
      const auto on_all = [&, key = metric](const Outcome& run) {
        return metric_of(shell.run("evaluate " + run["name"].toString() + ' ' + line.section(' ', 1, 1)), key);
      };
      QVERIFY2(on_all(whole) > on_all(part) + 0.05, qPrintable(QString("%1 %2").arg(on_all(whole)).arg(on_all(part))));
    }
  }

  void trees_take_counts_quantiles_and_class_weights() {
    const Shell shell;
    Draws draws;
    shell.write("rows.csv", lines("x,count,rare\n", 1000, [&](int at) {
                  const int count = draws.below(at % 2 == 0 ? 30 : 100);
                  return QString("%1,%2,%3").arg(at % 2).arg(count).arg(at % 2 == 1 && at % 10 == 1 ? "yes" : "no");
                }));
    shell.write("new.csv", "x,count\n1,50\n");
    const auto predicted = [&](const QString& settings) {
      const Outcome run = train(shell, "trees rows.csv " + settings);
      shell.run("predict " + run["name"].toString() + " new.csv --to p.csv --shap");
      return shell.read_csv("p.csv")[1];
    };
    const QString counts = "--set label=count --set ignore=rare --set objective=";
    QVERIFY(std::abs(predicted(counts + "poisson")[1].toDouble() - 50) < 5);
    const QStringList high = predicted(counts + "quantile --set quantile=0.9");
    QVERIFY(std::abs(high[1].toDouble() - 90) < 5);
    QCOMPARE(shell.read_csv("p.csv")[0].join(' '), "row prediction shap_x shap_base");
    QVERIFY(std::abs(high[2].toDouble() + high[3].toDouble() - high[1].toDouble()) < 1e-3);
    QCOMPARE(predicted("--set label=rare --set ignore=count")[1], "no");
    QCOMPARE(predicted("--set label=rare --set ignore=count --set class_weights=balanced")[1], "yes");
    TY_VERIFY_CONTAINS(train(shell, "trees rows.csv --set label=rare --set group=count")["error"].toString(),
                       "split_by_group");
  }

  void a_net_that_overfits_ends_with_its_best_weights() {
    const Shell shell;
    Draws draws;
    shell.write("rows.csv", lines("a,b,c,d,target\n", 100, [&](int) {
                  QStringList cells;
                  while (cells.size() < 5) cells << QString::number(draws.real());
                  return cells.join(',');
                }));
    const QString job = "mlp rows.csv --set epochs=300 --set deterministic=true";
    const Outcome best = train(shell, job), last = train(shell, job + " --set keep_best=false");
    TY_VERIFY_CONTAINS(notices_of(best), "ends with the weights of its lowest validation loss");
    TY_VERIFY_CONTAINS(notices_of(last), "The model overfits");
    QVERIFY(metric_of(best, "rmse") < 0.95 * metric_of(last, "rmse"));
  }

  void pictures_are_mirrored_only_where_direction_does_not_matter() {
    const Shell shell;
    Draws draws;
    for (int at = 0; at < 60; ++at) {
      const std::string file = std::to_string(at % 2) + '/' + std::to_string(at) + ".png";
      shell.write("one-way/" + file, wedge(draws, at % 2 == 0));
      shell.write("either-way/" + file, wedge(draws, at % 4 < 2));
    }
    const auto keeps_direction = [&](const QString& job) {
      return notices_of(train(shell, "resnet9 --set steps=1 " + job)).contains("face one way");
    };
    QVERIFY(keeps_direction("one-way"));
    QVERIFY(!keeps_direction("either-way"));
    QVERIFY(!keeps_direction("one-way --set flip=true"));
  }

  void a_map_takes_its_columns_by_name() {
    const Shell shell;
    const auto row = [](int at, bool reversed) {
      QStringList cells = {QString("n%1").arg(at), QString("c%1").arg(at % 4), QString::number(1950 + at * 7 % 60)};
      for (int axis = 0; axis < 4; ++axis) cells << QString::number((at % 4 == axis ? 1 : 0) + (at + axis) % 9 / 100.0);
      if (reversed) std::ranges::reverse(cells);
      return cells.join(',');
    };
    shell.write("points.csv", lines("name,label,year,d0,d1,d2,d3\n", 80, [&](int at) { return row(at, false); }));
    shell.write("turned.csv", lines("D3,D2,D1,D0,year,label,name\n", 4, [&](int at) { return row(at, true); }));
    shell.write("short.csv", "name,d0,d1,d2,other\na,1.5,0,0,0\n");
    const Outcome map = train(shell, "umap points.csv --name map");
    QVERIFY(metric_of(map, "neighbor_accuracy") > 0.95);
    TY_VERIFY_CONTAINS(notices_of(map), "kept to colour a map by: year.");
    TY_VERIFY_EXIT(shell.run("predict map turned.csv --to p.csv"), 0);
    for (int at = 0; at < 4; ++at) QCOMPARE(shell.read_csv("p.csv")[at + 1][1], QString("c%1").arg(at));
    TY_VERIFY_CONTAINS(shell.run("predict map short.csv --to p.csv")["error"].toString(), "trained on: d3.");
  }

  void words_lose_their_case_and_come_by_frequency() {
    const Shell shell;
    shell.write("text.txt", "Straße ΟΔΟΣ Дом\nοδος дом ДОМ\n");
    TY_VERIFY_EXIT(
        train(
            shell,
            "line text.txt --name words --set format=corpus --set min_count=1 --set dim=4 --set epochs=5 --export w.csv"),
        0);
    QStringList words;
    for (const QStringList& row : shell.read_csv("w.csv").mid(1)) words << row[0];
    QCOMPARE(words.join(' '), "дом οδος straße");
    QCOMPARE(shell.run("runs show words")["settings"]["window"], 1);
  }

  void only_a_stored_run_file_keeps_the_old_defaults() {
    const Shell shell;
    shell.write("rows.csv", lines("x,label\n", 100, [](int at) { return QString("%1,c%2").arg(at % 10).arg(at % 2); }));
    const QString written = "version = 1\nmodel = trees\ndata = rows.csv\nepochs = 2\n";
    shell.write("written.run", written.toStdString());
    const Outcome run = train(shell, "written.run --name new");
    shell.write("stored.run", (written + "data_fingerprint = " + run["fingerprint"].toString()).toStdString());
    TY_VERIFY_EXIT(train(shell, "stored.run --name old"), 0);
    QCOMPARE(shell.run("runs show new")["settings"]["refit"], true);
    QCOMPARE(shell.run("runs show old")["settings"]["refit"], false);
  }
};

TY_TEST(BestModelTest)

}  // namespace ty::testing

#include "best_model_test.moc"
