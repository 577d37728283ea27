#include <map>
#include <set>

#include "engine/family/lists.h"
#include "engine/family/refit.h"
#include "engine/models/families.h"
#include "engine/models/recommender/family.h"
#include "engine/models/recommender/holdout.h"
#include "engine/runner/planner.h"
#include "tests/support/bench.h"
#include "tests/support/on_device.h"

namespace ty::testing {
namespace {

/// User u of 80 has eight of the ten items of the club u % 4, one after another, and then gives item 99 a rating of 0.
std::string club_rows() {
  std::string text = "userId,movieId,rating,timestamp\n";
  for (int user = 0; user < 80; ++user) {
    for (int at = 0; at < 9; ++at) {
      const int item = at == 8 ? 99 : user % 4 * 10 + (user / 4 + at) % 10;
      text += QString("%1,%2,%3,%4\n")
                  .arg(user)
                  .arg(item)
                  .arg(at == 8 ? 0 : 3 + at % 3)
                  .arg(1'000'000'000 + at)
                  .toStdString();
    }
  }
  return text;
}

/// Keeps each user's items and scores, in their order.
class ListsByUser : public RowSink {
 public:
  void text(std::string_view cell) override { cells_.emplace_back(cell); }
  void number(float cell) override { scores[cells_[0]].push_back(cell); }
  void integer(int64_t /*cell*/) override {}
  void end_row() override {
    if (cells_.size() == 2) items[cells_[0]].push_back(std::stoi(cells_[1]));
    cells_.clear();
  }

  std::set<int> first(const std::string& user, int count) const {
    return {items.at(user).begin(), items.at(user).begin() + count};
  }

  std::map<std::string, std::vector<int>> items;
  std::map<std::string, std::vector<float>> scores;
  QString notices;

 private:
  std::vector<std::string> cells_;
};

QString all_of(const std::vector<Text>& notices) {
  std::string text;
  for (const Text& notice : notices) text += notice.str() + '\n';
  return QString::fromStdString(text);
}

}  // namespace

class RecommendingTest : public QObject {
  Q_OBJECT

  const Family& family_ = recommender::family();
  Device device_;
  Scratch scratch_;
  DatasetProfile profile_;
  DatasetContents data_;

  void use(const std::string& text) {
    profile_ = import_dataset(scratch_.write("rows.csv", text), "interactions", import_options(), scratch_ / "parsed");
    data_ = load_dataset(scratch_ / "parsed");
  }

  RunSpec spec_with(const std::string& assignments) const {
    RunSpec spec{.model = "recommender", .devices = device_ids({device_}), .settings = family_.settings("recommender")};
    spec.dataset.options = import_options();
    for (const std::string& assignment : split_at(assignments, ' ')) spec.settings.assign(assignment);
    return resolved_spec(spec, family_, profile_);
  }

  std::unique_ptr<Trainer> trainer_for(const RunSpec& spec) const {
    return family_.make_trainer(spec, data_, {device_});
  }

  static State finished(Trainer& trainer, int64_t step = 0) {
    while (step < trainer.total_steps()) step += trainer.advance(100).steps;
    return trainer.state();
  }

  /// The model has no context, and so no way to its dataset.
  std::unique_ptr<Model> trained(const std::string& assignments = "") const {
    const RunSpec spec = spec_with(assignments);
    State state = finished(*trainer_for(spec));
    if (asks_for_refit(spec))
      std::ranges::copy(refit(family_, spec, state, data_, {device_}), std::back_inserter(state));
    return family_.open_model(spec, state);
  }

  ListsByUser lists_from(const Model& model, ListQuery query = {}) const {
    ListsByUser lists;
    query.device = device_;
    lists.notices = all_of(dynamic_cast<const ListSource&>(model).write_list(query, lists, {}));
    return lists;
  }

  DataFile file_with(const std::string& text) const { return scratch_.write("later.csv", text); }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() {
    TY_PICK_DEVICE(device_);
    use(club_rows());
  }

  void each_method_recommends_the_rest_of_the_club() {
    for (const char* method : {"method=als", "method=softmax weight_decay=1 recency=0"}) {
      const std::unique_ptr<Model> model = trained(method);
      const Evaluation found = model->evaluate({}, {}, {});
      QVERIFY(found.metrics.at("ndcg_at_20") > 0.6);
      QCOMPARE(found.score->rows, 40 * 2);
      QVERIFY(found.score->baseline_metrics.at("recall_at_20") < found.metrics.at("recall_at_20"));
      TY_VERIFY_CONTAINS(all_of({found.score->verdict}), "better than ranking by popularity");
      const ListsByUser lists = lists_from(*model);
      QCOMPARE(lists.items.size(), size_t{80});
      QCOMPARE(lists.items.at("1").size(), size_t{20});
      QCOMPARE(lists.first("1", 2), (std::set{18, 19}));
      QCOMPARE(lists.first("6", 2), (std::set{29, 20}));
      // All that the user has is left out, also what was held out or disliked.
      QCOMPARE(lists_from(*model, {.names = {"userId:1"}, .count = 1000}).items.at("1").size(), size_t{41 - 9});
    }
  }

  void the_latest_liked_items_are_held_out_and_no_user_both_chooses_and_scores() {
    using recommender::Half;
    const Interactions& data = *std::get<std::shared_ptr<const Interactions>>(data_);
    const std::vector<uint32_t> held_out = recommender::hold_out(data, {data, 0}, 0.25, 1);
    QCOMPARE(held_out.size(), size_t{160});
    for (const uint32_t entry : held_out) QVERIFY(data.ages[entry] == 1 || data.ages[entry] == 2);
    QCOMPARE(recommender::entries_by_user(data, {data, 0}, held_out).entries.size(), size_t{80} * 6);
    std::set<uint32_t> users;
    for (const Half half : {Half::choosing, Half::scoring}) {
      for (const auto& question : recommender::held_out_questions(data, held_out, half))
        QVERIFY(users.insert(question.user).second);
    }
    QCOMPARE(users.size(), size_t{80});
  }

  void random_interactions_teach_nothing() {
    std::string text;
    for (uint32_t row = 0; row < 2000; ++row)
      text += std::to_string(row / 10) + ' ' + std::to_string(RandomStream(1, 0, row).next().a % 100) + '\n';
    use(text);
    QVERIFY(!all_of({trained("method=als")->evaluate({}, {}, {}).score->verdict}).startsWith("The model is better"));
  }

  void a_refit_learns_what_was_held_out_and_keeps_the_score() {
    const auto scored = trained("method=als refit=false"), refitted = trained("method=als");
    QCOMPARE(refitted->evaluate({}, {}, {}).metrics, scored->evaluate({}, {}, {}).metrics);
    const auto prediction = [&](const Model& model) {
      model.predict(file_with("user,item\n1,17\n"), scratch_ / "scores.csv", {}, {});
      const std::string written = read_file(scratch_ / "scores.csv");
      return std::stod(written.substr(written.rfind(',') + 1));
    };
    QVERIFY(prediction(*refitted) > prediction(*scored) + 0.02);
  }

  void a_run_resumes_from_any_step_with_the_same_result() {
    for (const char* assignments :
         {"epochs=4 regularization=0.3 weight_decay=1", "method=softmax epochs=3 holdout=0"}) {
      const RunSpec spec = spec_with(assignments);
      const std::unique_ptr<Trainer> whole = trainer_for(spec);
      const State expected = finished(*whole);
      std::unique_ptr<Trainer> trainer = trainer_for(spec);
      for (int64_t step = 1; step <= whole->total_steps(); ++step) {
        trainer->advance(1);
        const State state = trainer->state();
        trainer = trainer_for(spec);
        trainer->restore(step, state);
      }
      QCOMPARE(trainer->total_steps(), whole->total_steps());
      const State resumed = trainer->state();
      for (const Tensor& tensor : expected)
        QVERIFY2(std::ranges::equal(tensor.bytes, find_tensor(resumed, tensor.name).bytes), tensor.name.c_str());
    }
  }

  void the_plan_counts_what_the_trainer_holds() {
    std::string text = club_rows();
    for (size_t at = 0; (at = text.find(",99,0,", at)) != std::string::npos;) text.replace(at, 6, ",99,1,");
    use(text);
    for (const char* assignments : {"method=als dim=16", "method=best", "holdout=0"}) {
      const RunSpec spec = spec_with(assignments);
      // A GPU's plan also has room for the search and for cuBLAS, which the trainer does not hold.
      const Needs needs = family_.needs(spec, profile_, {cpu_device()});
      const std::unique_ptr<Trainer> trainer = trainer_for(spec);
      QVERIFY(std::abs(needs.trainer_bytes - trainer->held_bytes()) < trainer->held_bytes() / 20);
      QCOMPARE(needs.total_steps, trainer->total_steps());
    }
  }

  void histories_are_folded_in_and_strangers_get_the_popular_items() {
    use(club_rows() + "1,35,4,1000000000\n");
    for (const char* method : {"method=als", "method=softmax weight_decay=1 recency=0"}) {
      const std::unique_ptr<Model> model = trained(method);
      std::string history = "movieId;userId\n18;5\n77;lost\n";
      for (int item = 20; item < 28; ++item) history += std::to_string(item) + ";new\n";
      const ListsByUser lists = lists_from(*model, {.file = file_with(history + "10;2\n11;2\n12;2\n")});
      QCOMPARE(lists.first("new", 2), (std::set{28, 29}));
      QCOMPARE(lists.first("2", 2), (std::set{28, 29}));
      // The further items of user 2 bring in the rest of their club, and are not listed themselves.
      QVERIFY(lists.first("2", 12).contains(13) && !lists.first("2", 20).contains(10));
      QCOMPARE(lists.items.at("5"), lists_from(*model).items.at("5"));
      QCOMPARE(lists.items.at("lost")[0], 35);
      QCOMPARE(lists.scores.at("lost")[0], 17.0F / 80);
      TY_VERIFY_CONTAINS(lists.notices, "1 of 13 interactions are left out");
      TY_VERIFY_CONTAINS(lists.notices, "1 of 4 users like, such as \"lost\"");
    }
  }

  void a_column_of_users_may_have_a_header() {
    const std::unique_ptr<Model> model = trained("method=als epochs=2");
    for (const char* text : {"userId\n3\nnobody\n3\n", "3\nnobody\n", "3\nno body\nno body\n"}) {
      const ListsByUser lists = lists_from(*model, {.file = file_with(text), .count = 3});
      QCOMPARE(lists.items.size(), size_t{2});
      QCOMPARE(lists.items.at("3").size(), size_t{3});
    }
    TY_VERIFY_CONTAINS(message_of([&] { lists_from(*model, {.file = file_with("userId,age\n3,200\n")}); }),
                       "none of this file's items");
  }

  void a_file_is_scored_without_what_was_trained_on() {
    const std::unique_ptr<Model> model = trained("method=als");
    const std::string best = std::to_string(lists_from(*model).items.at("1")[1]);
    const Evaluation found =
        model->evaluate(file_with("user,item\n1," + best + "\n1,10\n1,unseen\nstranger,10\n"), {}, {});
    QCOMPARE(found.score->rows, 2);
    QCOMPARE(found.metrics.at("recall_at_20"), 0.5);
    QCOMPARE(found.metrics.at("ndcg_at_10"), 1 / std::log2(3) / (1 + 1 / std::log2(3)));
    for (const char* part : {"1 of the 4 samples to score were also trained on", "know their user", "count as misses"})
      TY_VERIFY_CONTAINS(all_of(found.notices), part);
    QCOMPARE(model->evaluate(scratch_ / "rows.csv", {}, {}).score->split, "training");
    TY_VERIFY_CONTAINS(message_of([&] { model->evaluate(file_with("user,item\na,b\n"), {}, {}); }),
                       "No new interaction");
  }

  void a_prediction_is_the_score_in_a_list() {
    const std::unique_ptr<Model> model = trained("method=als epochs=2");
    const ListsByUser lists = lists_from(*model);
    const std::string pair = "1," + std::to_string(lists.items.at("1")[0]);
    const ExportResult result = model->predict(file_with("1,unseen\n" + pair + '\n'), scratch_ / "scores.csv", {}, {});
    const std::vector<std::string> lines = split_at(read_file(scratch_ / "scores.csv"), '\n');
    QCOMPARE(lines.at(1), "1,unseen,");
    QVERIFY(std::abs(std::stof(lines.at(2).substr(pair.size() + 1)) - lists.scores.at("1")[0]) < 1e-5F);
    TY_VERIFY_CONTAINS(all_of(result.notices), "1 of 2 pairs have no score");
  }

  void too_few_users_train_without_a_score() {
    use("user,item\na,1\na,2\nb,2\n");
    const std::unique_ptr<Model> model = trained();
    const Evaluation found = model->evaluate({}, {}, {});
    QVERIFY(!found.score);
    TY_VERIFY_CONTAINS(all_of(found.notices), "There is no score");
    QCOMPARE(lists_from(*model).items, (std::map<std::string, std::vector<int>>{{"b", {1}}}));
  }

  void settings_that_do_not_fit_the_data_are_refused() {
    TY_VERIFY_CONTAINS(message_of([&] { trained("min_value=6"); }), "nothing to learn from");
    TY_VERIFY_CONTAINS(message_of([&] { spec_with("dim=12"); }), "multiple of 8");
    use("user,item\na,1\n");
    TY_VERIFY_CONTAINS(message_of([&] { spec_with("recency=1"); }), "no times");
    TY_VERIFY_CONTAINS(message_of([&] { spec_with("min_value=1"); }), "no ratings or counts");
  }

  void a_graph_or_a_table_is_read_again_as_interactions() {
    const Scratch folder;
    Bench bench(folder / "workspace", all_families());
    for (const char* kind : {"graph", "table"}) {
      RunSpec spec = bench.new_spec("recommender",
                                    bench.workspace.catalog.add(scratch_ / "rows.csv", kind, kind, import_options()));
      spec.devices = device_ids({device_});
      spec.settings.set("method", "als");
      spec.settings.set(kTitlesKey, folder.write("titles.csv", "movieId,title\n18,Up\n19,Up\n").string());
      api::CreateRequest request;
      *request.mutable_spec() = to_message(spec);
      request.set_name(kind);
      bench.services.training.create(request, {});
      QCOMPARE(bench.run_spec(kind).dataset.fingerprint, profile_.fingerprint);
      QVERIFY(bench.train(kind).record.metrics.at("ndcg_at_20") > 0.6);
      api::ListRequest list;
      list.mutable_run()->set_name(kind);
      list.set_kind(api::ListRequest::RECOMMENDATIONS);
      list.add_names("1");
      QCOMPARE(bench.services.lists.show(list, {}).rows(0).cells(4).text(), "Up");
    }
  }

  void a_basket_is_held_out_whole() {
    // The first forty users have baskets of three and of seven. The others have one of ten.
    std::string text = "user,item,timestamp\n";
    for (int row = 0; row < 600; ++row) {
      text +=
          QString("%1,%2,%3\n").arg(row / 10).arg(row % 10).arg(row < 400 && row % 10 > 2 ? 2000 : 1000).toStdString();
    }
    use(text);
    const Interactions& data = *std::get<std::shared_ptr<const Interactions>>(data_);
    const std::vector<uint32_t> held_out = recommender::hold_out(data, {data, 0}, 0.2, 1);
    QCOMPARE(held_out.size(), size_t{280});
    QVERIFY(std::ranges::all_of(held_out, [](uint32_t entry) { return entry < 400 && entry % 10 > 2; }));
  }

  void a_history_may_have_the_headings_of_training() {
    std::string text = "Who,What\n";
    for (int row = 0; row < 200; ++row) text += QString("u%1,i%2\n").arg(row / 5).arg(row % 17).toStdString();
    Settings options = import_options();
    options.set("header", "true");
    profile_ = import_dataset(scratch_.write("rows.csv", text), "interactions", options, scratch_ / "parsed");
    data_ = load_dataset(scratch_ / "parsed");
    const std::unique_ptr<Model> model = trained("method=als dim=8");
    const ExportResult result = model->predict(file_with("What,Who\ni1,u2\ni2,u3\n"), scratch_ / "out.csv", {}, {});
    QVERIFY(result.notices.empty() && read_file(scratch_ / "out.csv").starts_with("user,item,prediction\nu2,i1,"));
    TY_VERIFY_CONTAINS(
        message_of([&] { model->predict(file_with("Who,What\nu1,i1\n,i2\n"), scratch_ / "out.csv", {}, {}); }),
        "line 3");
  }
};

TY_TEST(RecommendingTest)

}  // namespace ty::testing

#include "recommending_test.moc"
