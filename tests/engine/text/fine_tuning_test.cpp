#include <cmath>
#include <numeric>
#include <ranges>

#include "engine/family/pretrained.h"
#include "engine/models/text/settings.pb.h"
#include "tests/engine/hub/tensor_files.h"
#include "tests/engine/text/text_bench.h"
#include "tests/support/on_device.h"
#include "tests/support/team.h"

namespace ty::testing {
namespace {

std::string table_for_task(const QString& task, int rows) {
  return task == "classes"        ? texts_with_classes(rows)
         : task == "number"       ? texts_with_numbers(rows)
         : task == "scored_pairs" ? scored_text_pairs(rows)
                                  : queries_with_documents(rows);
}

void add_task_rows() {
  QTest::addColumn<QString>("task");
  for (const char* task : {"classes", "number", "scored_pairs", "pairs"}) QTest::newRow(task) << task;
}

/// Returns how far two states' weights are apart, as a share of how far the first has moved in training.
double drift_between(const State& one, const State& other) {
  const std::vector<float> start = values_named(one, "untouched_weights"), first = values_named(one, "weights"),
                           second = values_named(other, "weights");
  double apart = 0, moved = 0;
  for (size_t at = 0; at < start.size(); ++at) {
    apart += std::pow(first[at] - second.at(at), 2);
    moved += std::pow(first[at] - start[at], 2);
  }
  return std::sqrt(apart / moved);
}

void train_up_to(Trainer& trainer, int64_t step, int64_t end) {
  while (step < end) step += trainer.advance(end - step).steps;
}

}  // namespace

class FineTuningTest : public QObject {
  Q_OBJECT

  Device device_;

  RunSpec tuning(TextBench& bench, const std::string& table, const std::string& assignments) const {
    RunSpec spec = bench.spec_for(table, "learning_rate=0.003;" + assignments);
    spec.devices = device_.id();
    return spec;
  }
  State trained_state(const TextBench& bench, const RunSpec& spec, int ranks = 1) const {
    const Team team(text::family(), spec, bench.data_of(spec), device_, ranks);
    team->begin();
    train_up_to(*team, 0, team->total_steps());
    return team->state();
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void each_task_is_learned_and_scored_against_the_untouched_model_data() { add_task_rows(); }
  void each_task_is_learned_and_scored_against_the_untouched_model() {
    QFETCH(const QString, task);
    const std::map<QString, std::pair<std::string, double>> goals = {{"classes", {"accuracy", 0.97}},
                                                                     {"number", {"rmse", 2.5}},
                                                                     {"scored_pairs", {"spearman", 0.8}},
                                                                     {"pairs", {"ndcg_at_10", 0.8}}};
    const auto& [metric, goal] = goals.at(task);
    TextBench bench;
    bench.create_run(tuning(bench, table_for_task(task, 500), "epochs=5"), "run");
    const RunRecord run = bench.train("run").record;
    QCOMPARE(bench.run_spec("run").settings.get("task"), task.toStdString());
    const Score& score = run.score.value();
    const QString verdict = said_in({score.verdict});
    QCOMPARE(score.metric, metric);
    QCOMPARE(score.split, "holdout");
    QVERIFY2(task == "number" ? run.metrics.at(metric) < goal : run.metrics.at(metric) > goal, qPrintable(verdict));
    TY_VERIFY_CONTAINS(verdict, task.endsWith("pairs") ? "is better than the untouched model:"
                                                       : "is better than the untouched model's nearest neighbours:");
    QVERIFY(run.peak_bytes > 0 && run.peak_bytes <= 1.05 * static_cast<double>(run.planned_bytes));
  }

  void without_training_pairs_score_as_the_untouched_model() {
    TextBench bench;
    bench.create_run(tuning(bench, scored_text_pairs(200), "epochs=1;learning_rate=0"), "run");
    const RunRecord run = bench.train("run").record;
    QVERIFY(std::abs(run.metrics.at("spearman") - run.score->baseline_metrics.at("spearman")) < 1e-9);
    TY_VERIFY_CONTAINS(said_in({run.score->verdict}), "not clearly better");
  }

  void advice_about_a_label_names_a_setting_that_text_has() {
    TextBench bench;
    const QString refusal =
        message_of([&] { bench.create_run(tuning(bench, texts_with_classes(60), "task=number"), "run"); });
    TY_VERIFY_CONTAINS(refusal, "set task to classes");
  }

  void a_head_that_has_not_learned_is_called_worse() {
    TextBench bench;
    bench.create_run(tuning(bench, texts_with_classes(300), "epochs=1;learning_rate=0"), "run");
    TY_VERIFY_CONTAINS(said_in({bench.train("run").record.score.value().verdict}), "worse than the untouched model");
  }

  void a_resumed_run_ends_with_the_same_weights_and_needs_no_base_data() { add_task_rows(); }
  void a_resumed_run_ends_with_the_same_weights_and_needs_no_base() {
    QFETCH(const QString, task);
    TextBench bench;
    const std::string mining = task == "pairs" ? ";mined_negatives=1" : "";
    bench.create_run(tuning(bench, table_for_task(task, 100), "epochs=3;deterministic=true" + mining), "run");
    const RunSpec first = bench.run_spec("run");
    const Team whole(text::family(), first, bench.data_of(first), device_, 1);
    whole->begin();
    train_up_to(*whole, 0, 7);
    const State middle = whole->state();
    train_up_to(*whole, 7, whole->total_steps());

    fs::remove_all(bench / "base");
    const RunSpec stored = bench.resolved(bench.run_spec("run"));
    const Team resumed(text::family(), stored, bench.data_of(stored), device_, 1);
    resumed->restore(7, middle);
    train_up_to(*resumed, 7, resumed->total_steps());
    const State end = resumed->state();
    QCOMPARE(drift_between(whole->state(), end), 0.0);
    QVERIFY(text::family().open_model(stored, end, bench.workspace.model_context(stored))->evaluate({}, {}, {}).score);
  }

  void ranks_and_chunks_do_not_change_the_result_data() { add_task_rows(); }
  void ranks_and_chunks_do_not_change_the_result() {
    QFETCH(const QString, task);
    TextBench bench;
    RunSpec spec = bench.resolved(
        tuning(bench, table_for_task(task, 100), "epochs=2;batch_size=25;dropout=0;precision=fp32;keep_best=false"));
    const State alone = trained_state(bench, spec);
    QVERIFY(drift_between(alone, trained_state(bench, spec, 2)) < 0.02);
    spec.settings.set("most_tokens", "64");
    QVERIFY(drift_between(alone, trained_state(bench, spec)) < 0.02);
  }

  void matryoshka_keeps_short_vectors_useful() {
    TextBench bench;
    const DataFile unseen(bench.write("unseen.csv", queries_with_documents(100, 400)));
    const auto found_with_3_dimensions = [&](const std::string& run, const std::string& lengths) {
      bench.create_run(tuning(bench, queries_with_documents(400), "epochs=8;holdout=0;matryoshka=" + lengths), run);
      bench.train(run);
      const OpenedModel opened = bench.open_model(run);
      const auto embed = [&](const char* column) {
        Settings options({&proto::TextEmbedOptions::default_instance()});
        options.set("text", column);
        options.set("dimensions", "3");
        return gathered(dynamic_cast<const Embedder&>(*opened.model).embed(unseen, options, device_, {}), {});
      };
      const Points queries = embed("query"), documents = embed("document");
      const auto cosine = [&](int query, int document) {
        const std::span<const float> one = queries.vector(query), other = documents.vector(document);
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0) /
               std::sqrt(std::inner_product(other.begin(), other.end(), other.begin(), 0.0));
      };
      const auto all = std::views::iota(0, 100);
      return std::ranges::count_if(all, [&](int query) {
        return std::ranges::max(all, {}, [&](int document) { return cosine(query, document); }) == query;
      });
    };
    const int64_t plain = found_with_3_dimensions("plain", ""), nested = found_with_3_dimensions("nested", "3");
    QVERIFY2(nested > plain + 15, qPrintable(QString("%1 against %2").arg(nested).arg(plain)));
  }

  void cut_and_empty_texts_are_counted() {
    TextBench bench;
    const std::string odd_rows = "w1 w2 w3 w4 w5 w6 w7,north\nw8 w9 w10 w11 w12 w13 w14 w15,east\n,west\n";
    const RunSpec spec = bench.resolved(tuning(bench, texts_with_classes(40) + odd_rows, "max_length=8;holdout=0"));
    const Team team(text::family(), spec, bench.data_of(spec), device_, 1);
    team->begin();
    TY_VERIFY_CONTAINS(said_in(team->notices()), "2 of 42 different texts were cut short, at 8 tokens");
    TY_VERIFY_CONTAINS(said_in(team->notices()), "1 of 43 rows have an empty text");
  }

  void copies_of_training_texts_are_not_scored() {
    TextBench bench;
    bench.create_run(tuning(bench, texts_with_classes(100), "epochs=1"), "run");
    bench.train("run");
    // The refit has learned from the rows held out too.
    const Evaluation found =
        bench.open_model("run").model->evaluate(DataFile(bench.write("more.csv", texts_with_classes(130))), {}, {});
    QCOMPARE(found.score->rows, 30);
  }
};

TY_TEST(FineTuningTest)

}  // namespace ty::testing

#include "fine_tuning_test.moc"
