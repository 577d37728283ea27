#include <QRegularExpression>

#include "tests/app/program.h"

namespace ty::testing {

class DataTest : public QObject {
  Q_OBJECT

 private slots:
  void a_dataset_is_added_found_renamed_refreshed_and_removed() {
    const Shell shell;
    QCOMPARE(shell.run("data add cliques.txt --name data --kind graph")["edges"], 91);
    QCOMPARE(shell.run("data rename data \"My cliques\"")["nodes"], 20);
    QCOMPARE(shell.run("data list --search \"MY C\"")["datasets"][0]["name"], "My cliques");
    QVERIFY(shell.run("data list --search trees")["datasets"].toArray().empty());

    fs::rename(shell / "cliques.txt", shell / "moved.txt");
    QCOMPARE(shell.run("data show \"My cliques\"")["source_state"], "missing");
    QCOMPARE(shell.run("data refresh \"My cliques\" moved.txt")["source_state"], "unchanged");
    TY_VERIFY_EXIT(shell.run("data remove \"My cliques\""), 0);
    TY_VERIFY_EXIT(shell.run("data show \"My cliques\""), 2);
    QVERIFY(fs::exists(shell / "moved.txt"));
  }

  void a_preview_can_be_overruled_and_imports_nothing() {
    const Shell shell;
    shell.write("e.csv", "source,target\nx,y\ny,z\n");
    const Outcome detected = shell.run("data preview e.csv");
    QCOMPARE(detected["options"]["header"], true);
    QCOMPARE(detected["first_rows"][0], QJsonValue(QJsonArray{"x", "y"}));
    QCOMPARE(shell.run("data preview e.csv --set header=no")["first_rows"].toArray().size(), 3);
    QVERIFY(shell.run("data list")["datasets"].toArray().empty());
    QCOMPARE(shell.run("data add e.csv --set header=no")["edges"], 3);
  }

  void train_and_plan_take_import_options() {
    const Shell shell;
    shell.write("e.csv", "9,1,2\n9,2,3\n9,3,1\n");
    const Outcome planned = shell.run("plan line e.csv --set source=2 --set import.target=3 --set dim=4");
    TY_VERIFY_EXIT(planned, 0);
    QCOMPARE(shell.run("data show " + planned["dataset"].toString())["nodes"], 3);
  }

  void a_bad_line_is_named() {
    const Shell shell;
    shell.write("bad.txt", "1 2 1\n2 3 -4\n");
    const Outcome outcome = shell.run("data add bad.txt");
    TY_VERIFY_EXIT(outcome, 2);
    QCOMPARE(outcome["line"], 2);
    TY_VERIFY_CONTAINS(outcome["file"].toString(), "bad.txt");
    TY_VERIFY_CONTAINS(outcome.err, "-4");
  }

  void a_changed_source_is_read_again_by_path_and_reported_by_name() {
    const Shell shell;
    shell.run("data add cliques.txt");
    shell.write("cliques.txt", "1 2\n");
    TY_VERIFY_CONTAINS(shell.run("plan line cliques")["notices"][0].toString(), "data refresh");
    QCOMPARE(shell.run("data show cliques")["edges"], 91);
    shell.run("plan line cliques.txt");
    QCOMPARE(shell.run("data show cliques")["edges"], 1);
  }

  void an_export_spares_every_source() {
    const Shell shell;
    const char* edges = "1 2\n2 3\n";
    shell.write("parts/b.txt", edges);
    shell.write("g.names.txt", edges);
    shell.write("other.txt", edges);
    shell.run("data add other.txt");
    for (const char* line : {"parts --export parts/b.txt", "g.names.txt --export g.npy", "parts --export other.txt"}) {
      TY_VERIFY_CONTAINS(shell.run(QString("train line ") + line)["error"].toString(), "This file is an input");
    }
    for (const char* file : {"parts/b.txt", "g.names.txt", "other.txt"}) QCOMPARE(shell.read(file), edges);
  }

  void predict_takes_import_options_and_refuses_a_changed_dataset() {
    const Shell shell;
    shell.run("train line cliques.txt --name r --set epochs=10 --devices cpu");
    shell.write("pairs.csv", "x,y,z\nb3,a1,a2\n");
    TY_VERIFY_EXIT(shell.run("predict r pairs.csv --to p.csv --set header=true --set source=y --set target=z"), 0);
    QCOMPARE(shell.read_csv("p.csv").at(1).mid(0, 2), QStringList({"a1", "a2"}));
    shell.write("cliques.txt", "a1 a2\n");
    TY_VERIFY_CONTAINS(shell.run("evaluate r cliques")["error"].toString(), "data refresh");
  }

  void an_option_of_another_kind_is_refused_on_every_route() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name r"), 0);
    for (const char* line : {"data add cliques.txt", "data preview cliques.txt", "data preview cliques",
                             "data refresh cliques", "train line cliques.txt", "plan line cliques",
                             "predict r cliques.txt --to p.csv", "evaluate r cliques.txt"}) {
      const Outcome refused = shell.run(QString(line) + " --set layout=nchw");
      TY_VERIFY_EXIT(refused, 2);
      TY_VERIFY_CONTAINS(refused["error"].toString(), "\"layout\" does not apply to data of the kind \"graph\"");
    }
    QCOMPARE(shell.run("data refresh cliques --set header=true")["edges"], 90);
  }

  void a_target_for_a_table_points_to_the_label() {
    const Shell shell;
    shell.write("rows.csv", "size,price\n1.5,2\n2.5,3\n");
    const Outcome refused = shell.run("train trees rows.csv --set target=price");
    TY_VERIFY_EXIT(refused, 2);
    TY_VERIFY_CONTAINS(refused["error"].toString(), "the setting \"label\"");
  }

  void a_question_lists_its_answers() {
    const Shell shell;

    shell.write("unclear.csv", "city,shop,brand\nOslo,North,Acme\nRome,South,Bolt\nBern,East,Core\n");
    for (const char* command : {"add", "preview"}) {
      const Outcome asked = shell.run(QString("data %1 unclear.csv").arg(command));
      TY_VERIFY_EXIT(asked, 2);
      QCOMPARE(asked["answers"][0], QJsonValue(QJsonObject{{"label", "A table"}, {"key", "kind"}, {"value", "table"}}));
    }
    QCOMPARE(shell.run("data add unclear.csv --kind graph --set weight=none")["kind"], "graph");
    QCOMPARE(shell.run("data preview unclear")["kind"], "graph");
  }

  void a_name_of_a_run_and_of_other_data_is_asked_about() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name twin"), 0);
    std::string rows;
    for (int at = 0; at < 30; ++at) rows += "p" + std::to_string(at) + ",0.5," + std::to_string(at) + ".25\n";
    shell.write("twin", rows);
    TY_VERIFY_CONTAINS(shell.run("plan umap twin")["error"].toString(), "run:twin for the run's vectors, or ./twin");
    QCOMPARE(shell.run("plan umap ./twin")["dataset"], "twin");
    TY_VERIFY_CONTAINS(shell.run("plan umap twin")["error"].toString(), "or dataset:twin");
    QCOMPARE(shell.run("plan umap dataset:twin")["dataset"], "twin");
    QCOMPARE(shell.run("plan umap run:twin")["dataset"], "twin-vectors");
    // No map can be made of a graph, so this name has one meaning.
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name cliques"), 0);
    QCOMPARE(shell.run("plan umap cliques")["dataset"], "cliques-vectors");
  }

  void trees_have_no_layers_and_a_large_error_has_no_exponent() {
    const Shell shell;
    std::string rows = "rooms,price\n";
    for (int at = 0; at < 100; ++at) rows += std::to_string(at % 7) + ',' + std::to_string(at * 37 % 101 * 5000) + '\n';
    shell.write("houses.csv", rows);
    TY_VERIFY_CONTAINS(shell.run("layers trees houses.csv")["error"].toString(), "trees has no layers");
    const Outcome trained = shell.run_plain("train trees houses.csv --set label=price --set epochs=2 --devices cpu");
    QVERIFY2(trained.out.contains(QRegularExpression("rmse +\\d{6}\\n")), qPrintable(trained.out + trained.err));
  }

  void a_batch_names_a_missing_file_once() {
    const Outcome batch = Shell().run_plain("train line absent.txt gone.txt --devices cpu");
    TY_VERIFY_CONTAINS(batch.err, "Error: absent.txt: There is no such file");
  }

  void a_folder_is_not_mistaken_for_its_namesake() {
    const Shell shell;
    shell.write("old/parts/1.txt", "1 2\n");
    shell.write("parts/1.txt", "1 2\n2 3\n");
    QCOMPARE(shell.run("data add old/parts")["name"], "parts");
    const QString used = shell.run("plan line parts")["dataset"].toString();
    QCOMPARE(shell.run("data show " + used)["edges"], 2);
  }
};

TY_TEST(DataTest)

}  // namespace ty::testing

#include "data_test.moc"
