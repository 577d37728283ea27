#include <cmath>
#include <csignal>

#include "engine/sql/query.h"
#include "tests/app/generated.h"
#include "tests/support/on_device.h"

namespace ty::testing {
namespace {

/// "late" is yes for a heavy load on the hill line, but for one row in 13. "cost" follows the load.
std::string trips(int rows) {
  std::string table = "trip_id,load,line,noise,cost,late\n";
  for (int row = 0; row < rows; ++row) {
    const int load = row * 37 % 101;
    const bool hill = row * 7 % 5 < 2;
    table +=
        joined({std::to_string(900'000'000 + row), std::to_string(load),
                hill ? "hill" : (row % 2 == 0 ? "coast" : "plain"), row % 9 == 0 ? "" : std::to_string(row * 53 % 97),
                std::to_string(3 * load + row % 4), (hill && load > 40) != (row % 13 == 0) ? "yes\n" : "no\n"},
               ",");
  }
  return table;
}

QStringList csv_column(const Shell& shell, const char* file, const QString& heading) {
  const QList<QStringList> rows = shell.read_csv(file);
  QStringList cells;
  for (const QStringList& row : rows.mid(1)) cells << row.value(rows[0].indexOf(heading), "?");
  return cells;
}

}  // namespace

class TreesTest : public QObject {
  Q_OBJECT

  Device device_;

  QString train(const QString& rest) const { return "train trees " + rest + " --devices " + device_.id().c_str(); }
  QString train_trips(const QString& rest) const {
    return train("trips.csv --preset xgboost --set label=late --set ignore=cost " + rest);
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void a_tables_own_split_is_scored_and_not_trained_on() {
    const Shell shell;
    std::string fit = "x,label\n", check = fit;
    for (int row = 0; row < 200; ++row) fit += std::to_string(row % 50) + (row % 50 < 25 ? ",low\n" : ",high\n");
    // A quarter of these contradict the training rows.
    for (const char* row : {"1,low\n", "2,low\n", "48,high\n", "49,low\n"}) check += row;
    shell.write("contest/train.csv", fit);
    shell.write("contest/test.csv", check);
    for (const QString& line :
         {train("contest"), "train mlp contest --set epochs=200 --devices " + QString(device_.id().c_str())}) {
      const Outcome trained = shell.run(line);
      TY_VERIFY_EXIT(trained, 0);
      QCOMPARE(metric_of(trained, "accuracy"), 0.75);
    }
  }

  void seconds_count_and_later_dates_keep_the_order_of_training() {
    const Shell shell;
    std::string events = "at,label\n";
    for (int row = 0; row < 240; ++row)
      events += QString("%1 12:00:%2,%3\n")
                    .arg("3/14/2024")
                    .arg(row % 60, 2, 10, QChar('0'))
                    .arg(row % 60 < 20 ? "early" : "late")
                    .toStdString();
    shell.write("events.csv", events);
    shell.write("new.csv", "at\n3/4/2024 12:00:30\n4/3/2024 12:00:10\n");
    for (const QString model : {"trees", "mlp --set epochs=300"}) {
      const QString name = model.left(3);
      const Outcome trained =
          shell.run("train " + model + " events.csv --name " + name + " --devices " + device_.id().c_str());
      TY_VERIFY_EXIT(trained, 0);
      QVERIFY(metric_of(trained, "accuracy") > 0.9);
    }
    TY_VERIFY_EXIT(shell.run("predict tre new.csv --to p.csv"), 0);
    QCOMPARE(csv_column(shell, "p.csv", "prediction"), QStringList({"early", "late"}));
  }

  void predictions_may_be_parquet() {
    if (const std::optional<Text> reason = why_no_duckdb()) QSKIP(reason->str().c_str());
    const Shell shell;
    shell.write("t.csv", "x,label\n1,\"a\"\"b\"\n2,\"a\"\"b\"\n8,=c\n9,=c\n");
    TY_VERIFY_EXIT(shell.run(train("t.csv --name r")), 0);
    TY_VERIFY_EXIT(shell.run("predict r t.csv --to p.parquet"), 0);
    const std::unique_ptr<Queries> queries = open_queries();
    const NextChunk next = queries->run("SELECT string_agg(column_name || ' ' || column_type) FROM (DESCRIBE FROM '" +
                                        (shell / "p.parquet").string() + "')");
    QCOMPARE(next().value().cells[0][0],
             "row BIGINT,prediction VARCHAR,confidence FLOAT,probability_=c FLOAT,probability_a\"b FLOAT");
    QCOMPARE(shell.run("data add p.parquet")["rows"].toInt(), 4);
  }

  void predictions_are_in_the_tables_own_words_data() {
    QTest::addColumn<QString>("label");
    QTest::addColumn<QStringList>("expected");
    QTest::addColumn<QString>("weightiest");
    QTest::newRow("labels-3-4-7") << "track" << QStringList{"7", "3", "4"} << "";
    QTest::newRow("reordered") << "wagon" << QStringList{"tank", "hopper", "tank"} << "";
    QTest::newRow("odd-headers") << "late" << QStringList{"yes", "no"} << "load [t]";
  }
  void predictions_are_in_the_tables_own_words() {
    QFETCH(const QString, label);
    QFETCH(const QStringList, expected);
    QFETCH(const QString, weightiest);
    const Shell shell;
    fs::copy(source_folder() / "tests/engine/tables/cases", shell.path());
    const QString name = QTest::currentDataTag();
    const Outcome trained = shell.run(train(name + ".csv --name r --export r.json --set label=" + label));
    TY_VERIFY_EXIT(trained, 0);
    QCOMPARE(metric_of(trained, "accuracy"), 1.0);
    if (!weightiest.isEmpty()) QCOMPARE(shell.run("runs show r")["features"][0]["name"], weightiest);
    TY_VERIFY_EXIT(shell.run("predict r " + name + ".new.csv --to p.csv"), 0);
    QCOMPARE(csv_column(shell, "p.csv", "prediction"), expected);
  }

  void predict_keeps_ids_and_counts_what_it_has_not_seen() {
    const Shell shell;
    shell.write("trips.csv", trips(400) + "900000400,5,hill,1,1,\n");
    const Outcome trained = shell.run(train_trips("--name r --set epochs=10"));
    TY_VERIFY_EXIT(trained, 0);
    TY_VERIFY_CONTAINS(notices_of(trained), "empty label are left out: 1 of 401");
    QCOMPARE(trained["features"].toArray().size(), 3);
    shell.write("new.csv", "LINE;noise;Trip_ID;load\nHill;;123456789;90\nmoon;3;0042;90\n;3;=1+1;90\ncoast;1;5;90\n");
    const Outcome predicted = shell.run("predict r new.csv --to p.csv");
    TY_VERIFY_EXIT(predicted, 0);
    TY_VERIFY_CONTAINS(notices_of(predicted), "\"moon\", count as missing. Rows: 1.");
    QCOMPARE(csv_column(shell, "p.csv", "Trip_ID"), (QStringList{"123456789", "0042", "'=1+1", "5"}));
    const QStringList chances = csv_column(shell, "p.csv", "probability_yes");
    QCOMPARE(chances[1], chances[2]);
    QVERIFY(chances[0].toDouble() > 0.6 && chances[3].toDouble() < 0.4);

    shell.write("short.csv", "line,noise\nhill,1\n");
    TY_VERIFY_CONTAINS(shell.run("predict r short.csv --to p.csv")["error"].toString(), "trained on: load.");
  }

  void bad_settings_and_values_are_refused_data() {
    QTest::addColumn<QString>("settings");
    QTest::addColumn<QString>("words");
    QTest::newRow("no label") << "" << "Say which column";
    QTest::newRow("no group") << "label=load objective=ranking" << "setting group";
    QTest::newRow("relevance") << "label=load group=line" << "Row 2 has the relevance 37";
    QTest::newRow("groups of one") << "label=grade group=load" << "nothing to rank";
    QTest::newRow("empty weight") << "label=late weight=noise" << "Row 1 has an empty or negative weight";
    QTest::newRow("label as weight") << "label=cost weight=cost" << "is the label";
    QTest::newRow("nothing to stop by") << "label=late holdout=0 patience=3" << "Early stopping needs";
    QTest::newRow("one fold") << "label=late folds=1" << "two folds";
    QTest::newRow("no such run") << "label=late embeddings=absent embeddings_key=line" << "absent";
  }
  void bad_settings_and_values_are_refused() {
    QFETCH(const QString, settings);
    QFETCH(const QString, words);
    const Shell shell;
    shell.write("trips.csv", settings.contains("grade") ? "load,x,grade\n1,5,0\n2,6,1\n3,5,2\n" : trips(50));
    QString line = "trips.csv";
    for (const QString& setting : settings.split(' ', Qt::SkipEmptyParts)) line += " --set " + setting;
    const Outcome refused = shell.run(train(line));
    TY_VERIFY_EXIT(refused, 2);
    TY_VERIFY_CONTAINS(refused["error"].toString(), words);
  }

  void every_class_gives_the_same_share_to_validation() {
    const Shell shell;
    std::string table = "x,label\n0,single\n";
    for (int row = 0; row < 302; ++row) table += std::to_string(row % 50) + (row < 51 ? ",rare\n" : ",common\n");
    shell.write("sorted.csv", table);
    TY_VERIFY_EXIT(shell.run(train("sorted.csv --name r --set epochs=2")), 0);
    QVariantList rows;
    for (const auto& scores : shell.run("runs show r")["class_scores"].toArray())
      rows << scores.toObject()["rows"].toVariant();
    QCOMPARE(rows, (QVariantList{50, 10, 0}));
  }

  void early_stopping_keeps_the_best_round() {
    const Shell shell;
    shell.write("trips.csv", trips(400));
    const Outcome stopped = shell.run(train_trips("--name r --set epochs=500 --set patience=4"));
    TY_VERIFY_EXIT(stopped, 0);
    const int best = static_cast<int>(metric_of(stopped, "best_round"));
    QCOMPARE(stopped["step"].toInt(), best + 4);
    const Outcome cut = shell.run(train_trips("--set epochs=" + QString::number(best)));
    QCOMPARE(metric_of(stopped, "validation_loss"), metric_of(cut, "validation_loss"));
    QCOMPARE(shell.run("runs resume r --set epochs=600")["step"].toInt(), best + 4);
    QCOMPARE(shell.run("runs resume r --set epochs=50 --set patience=0")["step"].toInt(), 50);
  }

  void a_killed_run_resumes_to_the_same_trees() {
    const Shell shell;
    shell.write("trips.csv", trips(400));
    const QString settings =
        "--set deterministic=true --set subsample=0.7 --set colsample_bytree=0.7 --set folds=2 --set snapshot_every_steps=5 ";
    const auto training = shell.start(train_trips(settings + "--name r --set epochs=100000"));
    QTRY_VERIFY_WITH_TIMEOUT(!shell.run("snapshots list r")["snapshots"].toArray().empty(), 60'000);
    training->send_signal(SIGKILL);
    training->wait();
    const int saved = shell.run("snapshots verify r")["snapshots"].toArray().last()["step"].toInt();
    const QString length = "--set epochs=" + QString::number(saved + 7);
    const Outcome resumed = shell.run("runs resume r --export resumed.ubj " + length);
    const Outcome whole = shell.run(train_trips(settings + "--export whole.ubj " + length));
    TY_VERIFY_EXIT(resumed, 0);
    QVERIFY(read_file(shell / "resumed.ubj") == read_file(shell / "whole.ubj"));
    QCOMPARE(metric_of(resumed, "cv_loss"), metric_of(whole, "cv_loss"));
  }

  void cross_validation_scores_rows_that_a_fold_has_not_seen() {
    const Shell shell;
    shell.write("trips.csv", trips(600));
    const Outcome run = shell.run(train_trips("--set folds=4"));
    TY_VERIFY_EXIT(run, 0);
    // One row in 13 cannot be foreseen, only learned by heart.
    QVERIFY(metric_of(run, "cv_accuracy") > 0.8 && metric_of(run, "cv_accuracy") < 0.95);
    QVERIFY(metric_of(run, "cv_loss") > 2 * metric_of(run, "loss"));
    QVERIFY(metric_of(run, "cv_loss_spread") > 0);
    const Outcome stopped = shell.run(train_trips("--set folds=4 --set patience=20"));
    const Outcome best =
        shell.run(train_trips("--set folds=4 --set epochs=" + QString::number(metric_of(stopped, "best_round"))));
    QVERIFY(std::abs(metric_of(stopped, "cv_loss") - metric_of(best, "cv_loss")) < 1e-6);
  }

  void pages_and_ranks_learn_what_one_matrix_does_data() {
    QTest::addColumn<QString>("setting");
    QTest::addColumn<QString>("words");
    QTest::newRow("paged") << "external_memory=always" << "paged";
    QTest::newRow("shared") << "ranks_per_device=3 --set open_ports=true" << "Each of 3 ranks";
    QTest::newRow("both") << "ranks_per_device=2 --set open_ports=true --set external_memory=always" << "paged";
  }
  void pages_and_ranks_learn_what_one_matrix_does() {
    QFETCH(const QString, setting);
    QFETCH(const QString, words);
    // NCCL takes no two ranks on one GPU.
    if (device_.is_gpu() && setting.contains("ranks")) return;
    const Shell shell;
    shell.write("trips.csv", trips(600));
    const Outcome alone = shell.run(train_trips("--set epochs=8"));
    const Outcome half = shell.run(train_trips("--name r --set epochs=4 --set " + setting));
    TY_VERIFY_EXIT(half, 0);
    TY_VERIFY_CONTAINS(half.err, words);
    const Outcome resumed = shell.run("runs resume r --set epochs=8");
    TY_VERIFY_EXIT(resumed, 0);
    for (const char* name : {"loss", "validation_loss"})
      QVERIFY(std::abs(metric_of(resumed, name) - metric_of(alone, name)) < 1e-5);
    QVERIFY(folder_entries(shell / "workspace/drafts").empty());
  }

  void an_id_that_repeats_is_a_feature_if_no_other_is() {
    const Shell shell;
    std::string table = "order_id,product_id,y\n";
    for (int row = 0; row < 10'000; ++row)
      table +=
          joined({std::to_string(3 * row + 7), std::to_string(row % 5000), row % 5000 < 2000 ? "a\n" : "b\n"}, ",");
    shell.write("orders.csv", table);
    const Outcome run = shell.run(train("orders.csv --set epochs=2"));
    QCOMPARE(run["features"].toArray().size(), 1);
    QCOMPARE(run["features"][0]["name"], "product_id");
  }

  void a_validation_table_is_read_like_the_first_and_may_move() {
    const Shell shell;
    shell.write("trips.csv", trips(200));
    shell.write("check.csv", trips(60) + "1,2\n");
    TY_VERIFY_EXIT(
        shell.run(train_trips("--name r --set epochs=2 --set validation=check.csv --set skip_bad_rows=true")), 0);
    fs::rename(shell / "check.csv", shell / "moved.csv");
    TY_VERIFY_EXIT(shell.run("runs resume r --set epochs=4"), 2);
    QVERIFY(metric_of(shell.run("runs resume r --set epochs=4 --set validation=moved.csv"), "accuracy") > 0.8);
  }

  void a_new_table_has_the_units_and_gaps_of_the_first() {
    const Shell shell;
    std::string table = "mass,label\n";
    for (int row = 0; row < 60; ++row)
      table += row % 3 == 0 ? "-999,unknown\n" : std::to_string(row) + (row < 30 ? " kg,light\n" : " kg,heavy\n");
    shell.write("parcels.csv", table);
    shell.write("new.csv", "mass,note\n55 kg,a\n-999,b\n2 kg,c\n");
    TY_VERIFY_EXIT(shell.run(train("parcels.csv --name r --set numbers=mass --set missing_values=-999")), 0);
    TY_VERIFY_EXIT(shell.run("predict r new.csv --to p.csv"), 0);
    QCOMPARE(csv_column(shell, "p.csv", "prediction"), (QStringList{"heavy", "unknown", "light"}));
  }

  void bins_from_a_sample_reach_what_the_sample_lacks() {
    const Shell shell;
    std::string table = "x,kind,y\n";
    for (int row = 0; row < 2000; ++row) {
      table += row == 700    ? "1e6,a,50.5\n"
               : row == 1400 ? "1,zebra,-50.5\n"
                             : std::to_string(row % 3) + (row % 2 == 0 ? ",a,0.5\n" : ",b,0.5\n");
    }
    shell.write("rare.csv", table);
    TY_VERIFY_EXIT(shell.run(train("rare.csv --name r --set label=y --set holdout=0 --set bin_rows=20")), 0);
    QVERIFY(metric_of(shell.run("evaluate r rare.csv"), "rmse") < 0.01);
  }

  void embeddings_tell_what_the_table_does_not() {
    const Shell shell;
    std::string table = "member,noise,label\n";
    for (int row = 0; row < 20; ++row) {
      // Members 8 and 9 of each clique are never trained on.
      if (row % 10 < 8)
        table += (row < 10 ? "a" : "b") + std::to_string(row % 10) + ",1," + (row < 10 ? "left\n" : "right\n");
    }
    shell.write("members.csv", table);
    shell.write("new.csv", "member\nb9\na8\nstranger\n");
    TY_VERIFY_EXIT(
        shell.run(
            "train deepwalk cliques.txt --name nodes --devices cpu --set dim=8 --set epochs=3000 --set deterministic=true"),
        0);
    const QString join = "members.csv --set holdout=0 --set epochs=5 --set embeddings=nodes --set embeddings_key=";
    TY_VERIFY_CONTAINS(shell.run(train(join + "noise"))["error"].toString(), "No value of the column \"noise\"");
    TY_VERIFY_EXIT(shell.run(train(join + "member --name r")), 0);
    TY_VERIFY_EXIT(shell.run("runs remove nodes"), 0);
    TY_VERIFY_EXIT(shell.run("runs resume r --set epochs=9"), 0);
    const Outcome predicted = shell.run("predict r new.csv --to p.csv");
    TY_VERIFY_CONTAINS(notices_of(predicted), "\"stranger\", have those features missing: 1 of 3");
    QCOMPARE(csv_column(shell, "p.csv", "prediction").mid(0, 2), (QStringList{"right", "left"}));
  }

  void a_missing_library_is_named() {
    const Shell shell;
    shell.write("trips.csv", trips(50));
    qputenv("TRAINYARD_XGBOOST", "absent.so");
    const Outcome failed = shell.run(train_trips({}));
    qunsetenv("TRAINYARD_XGBOOST");
    TY_VERIFY_EXIT(failed, 1);
    TY_VERIFY_CONTAINS(failed["error"].toString(), "libxgboost 3.2 or later");
  }
};

TY_TEST(TreesTest)

}  // namespace ty::testing

#include "trees_test.moc"
