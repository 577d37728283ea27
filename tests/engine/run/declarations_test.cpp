// What the families declare: their metrics, and through their schemas the inputs of a run.

#include <set>

#include "engine/family/model_table.h"
#include "engine/models/families.h"
#include "tests/engine/run/fake_family.h"
#include "tests/support/bench.h"
#include "tests/support/tiny_texts.h"

namespace ty::testing {
namespace {

/// Joins the lines that `line` makes for the numbers from 0 to 239.
std::string lines_of(const std::function<QString(int)>& line) {
  std::string text;
  for (int at = 0; at < 240; ++at) text += line(at).toStdString() + '\n';
  return text;
}

}  // namespace

class DeclarationsTest : public QObject {
  Q_OBJECT

  const ModelTable models_{all_families()};

 private slots:
  void the_primary_metric_follows_one_order_across_families() {
    const std::vector<std::string> order = {
        "mrr", "micro_f1", "link_auc", "auc", "accuracy", "ndcg", "neighbor_accuracy", "rmse", "validation_loss"};
    Metrics metrics = {{"macro_f1", 1}, {"mae", 1}, {"hits_at_10", 1}, {"micro_f1_at_10", 1}, {"validation_l2", 1}};
    for (const std::string& key : order) metrics[key] = 1;
    for (const std::string& key : order) {
      QCOMPARE(models_.metrics().primary(metrics), key);
      metrics.erase(key);
    }
    QCOMPARE(models_.metrics().primary(metrics), "loss");
  }

  void each_metric_has_its_direction() {
    for (const char* key : {"loss", "validation_loss", "rmse", "mae", "mr", "cv_loss", "cv_loss_spread",
                            "validation_rmse", "quantile_loss", "validation_loss1/loss1", "validation_l2_error"})
      QVERIFY2(models_.metrics().lower_is_better(key), key);
    for (const char* key : {"accuracy", "top5_accuracy", "cv_accuracy", "neighbor_accuracy", "auc", "link_auc", "ndcg",
                            "best_round", "micro_f1", "macro_f1", "micro_f1_at_2.5", "macro_f1_at_10", "mrr",
                            "mrr_seen", "hits_at_1", "hits_at_3", "hits_at_10", "validation_other"})
      QVERIFY2(models_.metrics().declares(key) && !models_.metrics().lower_is_better(key), key);
  }

  void a_metric_without_a_label_shows_its_key() {
    QCOMPARE(models_.metrics().find("hits_at_10").label.str(), "Hits@10");
    QCOMPARE(models_.metrics().find("micro_f1_at_10").label.str(), "micro_f1_at_10");
    QVERIFY(!models_.metrics().declares("unheard_of"));
    QCOMPARE(models_.metrics().find("unheard_of").label.str(), "unheard_of");
  }

  void a_family_reports_the_metrics_that_it_declares_data() {
    QTest::addColumn<QString>("model");
    QTest::addColumn<QString>("file");
    QTest::addColumn<QStringList>("runs");
    QTest::addColumn<QString>("unreported");
    const auto row = [](const char* model, const char* file, const QStringList& runs, const char* unreported = "") {
      QTest::newRow(model) << model << file << runs << unreported;
    };
    row("deepwalk", "edges.txt", {"label=@labels.txt;label_shares=0.2,0.5;holdout=0.1"});
    row("gcn", "edges.txt", {"nodes=@nodes.csv;label=two", "nodes=@nodes.csv;label=x"});
    row("distmult", "triples.txt", {"dim=8;test=@new.txt;validation=@new.txt"});
    row("recommender", "edges.txt", {"dim=8"});
    row("umap", "vectors.txt", {"label=@labels.txt"});
    row("trees", "table.csv",
        {"label=two;holdout=0.2;patience=1", "label=two;folds=2", "label=x;objective=quantile",
         "label=x;objective=regression;holdout=0.2", "label=two;objective=ranking;group=twelve;holdout=0.3"});
    // Only pictures can have several labels each.
    row("mlp", "table.csv", {"label=twelve;holdout=0.2", "label=x;objective=regression;holdout=0.2;folds=2"},
        "micro_f1");
    row("text", "texts.csv",
        {"base=@tiny;text=one;label=two", "base=@tiny;text=one;label=x",
         "base=@tiny;text=one,other;label=x;task=scored_pairs", "base=@tiny;text=one,other;label=none"});
  }

  void a_family_reports_the_metrics_that_it_declares() {
    QFETCH(QString, model);
    QFETCH(QString, file);
    QFETCH(QStringList, runs);
    QFETCH(QString, unreported);
    const Scratch scratch;
    scratch.write("edges.txt",
                  lines_of([](int at) { return QString("n%1 n%2").arg(at % 60).arg((at + 1 + at / 60) % 60); }));
    scratch.write("labels.txt", lines_of([](int at) { return QString("n%1 c%2").arg(at % 60).arg(at % 2); }));
    scratch.write("nodes.csv", "node,x,two\n" + lines_of([](int at) {
                                 return QString("n%1,%2.5,c%3").arg(at).arg(at % 17).arg(at % 2);
                               }));
    scratch.write("triples.txt", lines_of([](int at) {
                    return QString("n%1\tr%2\tn%3").arg(at % 60).arg(at / 60).arg((at + 7) % 60);
                  }));
    scratch.write("new.txt", "n1\tr0\tn2\nn1\tr0\tunseen\n");
    scratch.write("vectors.txt",
                  "240 2\n" + lines_of([](int at) { return QString("n%1 %2 %3").arg(at).arg(at % 7).arg(at); }));
    scratch.write("table.csv",
                  "x,y,two,twelve\n" + lines_of([](int at) {
                    return QString("%1.5,%2,%3,c%4").arg(at % 17).arg(at % 5).arg(at / 12 % 2).arg(at % 12);
                  }));
    scratch.write("texts.csv", "one,other,x,two\n" + lines_of([](int at) {
                                 return QString("w%1 w%2,w%2 w%1 w1,%1.5,c%3").arg(at % 17).arg(at / 17).arg(at % 2);
                               }));
    write_tiny_text_model(scratch / "tiny");

    Bench bench(scratch / "workspace", all_families());
    const Family& family = bench.workspace.models.family_of(model.toStdString());
    const MetricTable declared(family.metrics());
    std::set<std::string> reported;
    for (int number = 0; QString assignments : runs) {
      Settings settings = family.settings(model.toStdString());
      Settings options = import_options();
      assignments.replace('@', (scratch / "").c_str());
      for (const std::string& one : split_at("epochs=2;" + assignments.toStdString(), ';'))
        assign_either(settings, options, one);
      const std::string name = "run" + std::to_string(++number);
      const ModelInfo info = ModelTable({&family}).info_of(model.toStdString());
      RunSpec spec = bench.new_spec(
          info.name, bench.workspace.catalog.add(
                         scratch / file.toStdString(), name,
                         info.takes("table") && file != "edges.txt" ? "table" : info.dataset_kind, options));
      spec.settings = settings;
      spec.devices = "cpu";
      bench.create_run(spec, name);
      for (const auto& [key, value] : bench.train(name, {}).record.metrics) {
        QVERIFY2(declared.declares(key), key.c_str());
        reported.insert(key);
      }
    }
    for (const MetricInfo& metric : family.metrics()) {
      const bool is_pattern = metric.key.find('*') != std::string::npos;
      // A metric on validation needs a test split beside it, so the plain one stands for it.
      const auto stands_for_it = [&](const std::string& key) {
        return metric.key == key || metric.key == validation_key(key);
      };
      QVERIFY2(is_pattern || std::ranges::any_of(reported, stands_for_it) || metric.key == unreported.toStdString(),
               metric.key.c_str());
    }
  }

  void a_spec_lists_its_inputs_by_name() {
    RunSpec spec = ModelTable(all_families()).blank_spec("trees");
    spec.dataset.source = "/rows.csv";
    for (const char* one : {"embeddings=first", "validation=/check.csv", "import.test=/test.csv"})
      assign_to_spec(spec, one);
    const RunInputs inputs(spec);
    std::vector<std::string> used;
    for (const RunInput& input : inputs.used())
      used.push_back(input.name + (input.kind == RunInput::Kind::run ? ":" : "=") + input.location);
    QCOMPARE(joined(used), "data=/rows.csv, import.test=/test.csv, validation=/check.csv, embeddings:first");
    QCOMPARE(inputs.location("import.validation"), "");
    QVERIFY_THROWS_EXCEPTION(std::logic_error, inputs.location("validaton"));
  }
};

TY_TEST(DeclarationsTest)

}  // namespace ty::testing

#include "declarations_test.moc"
