// Whole runs of `vision`, from tiny pretrained models in folders.

#include <numeric>

#include "engine/data/sizes.h"
#include "engine/family/capabilities.h"
#include "engine/family/pretrained.h"
#include "engine/hub/safetensors.h"
#include "engine/models/families.h"
#include "engine/runner/planner.h"
#include "engine/runner/snapshots.h"
#include "tests/engine/transformer/tiny_models.h"
#include "tests/support/bench.h"
#include "tests/support/writers.h"

namespace ty::testing {
namespace {

/// A workspace beside the folders "base" and "photos", whose pictures are reddish, greenish or bluish.
struct Studio : Scratch {
  static constexpr int kPhotos = 60;

  Studio(const std::string& kind, Device on) : device(std::move(on)), bench(path() / "workspace", all_families()) {
    write_base(recorded_transformers().at(kind).at("config"), tiny_checkpoint(kind));
    for (int at = 0; at < kPhotos; ++at) write("photos/" + name_of(at), photo(at, at % 3));
  }

  static std::string name_of(int number) {
    return "c" + std::to_string(number % 3) + "/" + std::to_string(100 + number) + ".png";
  }

  /// No channel stands out if `tint` is none of them.
  static std::string photo(int number, int tint) {
    const SampleShape shape{3, 30 + number % 7, 41 + number % 5};
    std::string pixels;
    for (const float noise : hashed_noise(number * 10'000, shape.size()))
      pixels += static_cast<char>(static_cast<int>(70 + 60 * noise) + (std::ssize(pixels) % 3 == tint ? 120 : 0));
    return png(shape, pixels);
  }

  void write_base(const nlohmann::json& config, const State& tensors) const {
    write("base/config.json", config.dump());
    write("base/preprocessor_config.json", recorded_transformers().at("preprocessor").dump());
    AtomicFile weights(path() / "base/model.safetensors");
    hub::write_safetensors(weights, tensors);
    weights.commit(Durability::cached);
  }

  RunSpec spec(const std::string& assignments, const std::string& data = "photos") {
    RunSpec made = bench.new_spec("vision", bench.workspace.catalog.add(path() / data, "", "images", import_options()));
    made.devices = device.id();
    made.settings.set("base", (path() / "base").string());
    for (const std::string& one : split_at("precision=fp32 deterministic=true " + assignments, ' ')) {
      if (!one.empty()) made.settings.assign(one);
    }
    return made;
  }

  RunRecord train(const std::string& name, const std::string& assignments, const std::string& data = "photos") {
    bench.create_run(spec(assignments, data), name);
    return bench.train(name).record;
  }

  /// Returns the features of the photos, from a run or from a folder.
  std::vector<float> embed(const std::string& source) {
    const RunSpec blank = bench.workspace.models.blank_spec("vision");
    const auto& family = dynamic_cast<const PretrainedFamily&>(bench.workspace.family_of(blank));
    Settings options = family.embed_options();
    options.assign("precision=fp32");
    const NewPoints points = fs::exists(path() / source)
                                 ? family.open_base(path() / source, bench.workspace.model_context(blank), {})
                                       ->embed(path() / "photos", options, device, {})
                                 : dynamic_cast<const Embedder&>(*bench.open_model(source).model)
                                       .embed(path() / "photos", options, device, {});
    return {points.values.begin(), points.values.end()};
  }

  /// Returns one column of a run's predictions for the photos.
  std::vector<float> predicted(const std::string& run, size_t column) const {
    bench.open_model(run).model->predict(path() / "photos", path() / "out.csv", {}, {});
    std::vector<float> values;
    for (const std::string& line : split_at(read_file(path() / "out.csv"), '\n')) {
      if (line.find(".png") != std::string::npos) values.push_back(std::stof(split_at(line, ',').at(column)));
    }
    return values;
  }

  Device device;
  Bench bench;
};

std::vector<float> final_tensor(const Studio& studio, const std::string& run, const char* name) {
  std::vector<Text> notices;
  const State state = require_snapshot(studio.bench.run_folder(run), std::nullopt, {}, notices).state;
  const std::span<const float> values = find_tensor(state, name).values<float>();
  return {values.begin(), values.end()};
}

}  // namespace

class VisionTest : public QObject {
  Q_OBJECT

  Device device_;

  static void add_tuning_rows() {
    QTest::addColumn<QString>("kind");
    QTest::addColumn<QString>("tuning");
    QTest::newRow("head") << "dinov2" << "tuning=head";
    QTest::newRow("all of a ViT") << "vit" << "epochs=4 learning_rate=0.0003";
    QTest::newRow("all of a ResNet") << "basic resnet"
                                     << "epochs=6 batch_size=8 learning_rate=0.004 freeze_statistics=false";
    QTest::newRow("a ResNet with its statistics") << "basic resnet" << "epochs=4 learning_rate=0.001";
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void it_learns_as_planned_data() { add_tuning_rows(); }
  void it_learns_as_planned() {
    QFETCH(const QString, kind);
    QFETCH(const QString, tuning);
    Studio studio(kind.toStdString(), device_);
    const std::string settings = tuning.toStdString() + " holdout=0.3 precision=bf16";
    const RunSpec spec = studio.bench.plan(studio.spec(settings)).spec;
    const Family& family = studio.bench.workspace.family_of(spec);
    const Needs needs = family.needs(spec, studio.bench.workspace.profile_of(spec.dataset), {device_});
    TY_VERIFY_CONTAINS(needs.arrangement.str().c_str(), tuning == "tuning=head" ? "stays as it is" : "All layers");

    const RunRecord run = studio.train("run", settings);
    QCOMPARE(run.step, needs.total_steps);
    TY_VERIFY_BELOW(std::abs(static_cast<double>(run.peak_bytes) / static_cast<double>(needs.trainer_bytes) - 1), 0.05);
    QCOMPARE(run.score->rows, 18);
    TY_VERIFY_CONTAINS(run.score->verdict.str().c_str(), "is better than always guessing the commonest class");
    const double moved = largest_error(studio.embed("run"), studio.embed("base"));
    QVERIFY(tuning == "tuning=head" ? moved < 1e-5 : moved > 0.01);
    const Inspection seen = dynamic_cast<const SampleInspector&>(*studio.bench.open_model("run").model)
                                .inspect(studio / "photos" / Studio::name_of(1), {});
    QCOMPARE(seen.predictions[0].first, "c1");
    for (const LayerActivations& layer : seen.layers) QCOMPARE(nn::count_of(layer.shape), std::ssize(layer.values));
  }

  void a_run_resumes_without_its_base_data() { add_tuning_rows(); }
  void a_run_resumes_without_its_base() {
    QFETCH(const QString, kind);
    QFETCH(const QString, tuning);
    Studio studio(kind.toStdString(), device_);
    const RunSpec spec = studio.bench.plan(studio.spec(tuning.toStdString() + " batch_size=8")).spec;
    const Family& family = studio.bench.workspace.family_of(spec);
    const DatasetContents data = studio.bench.workspace.model_context(spec).own_data({});
    const auto train_to = [](Trainer& trainer, int64_t step, int64_t end) {
      while (step < end) step += trainer.advance(end - step).steps;
      return trainer.state();
    };
    const std::unique_ptr<Trainer> straight = family.make_trainer(spec, data, {device_});
    straight->begin();
    const State early = train_to(*straight, 0, 3), expected = train_to(*straight, 3, 8);

    fs::remove_all(studio / "base");
    const std::unique_ptr<Trainer> resumed = family.make_trainer(studio.bench.plan(spec).spec, data, {device_});
    resumed->restore(3, early);
    const State found = train_to(*resumed, 3, 8);
    for (const Tensor& tensor : expected)
      QVERIFY2(std::ranges::equal(tensor.bytes, find_tensor(found, tensor.name).bytes), tensor.name.c_str());
    // A head has the features of only some pictures so far.
    const auto model = family.open_model(spec, early, studio.bench.workspace.model_context(spec));
    QCOMPARE(points_of(*model, {}).names.size(), Studio::kPhotos);
  }

  void kept_features_give_the_answers_of_the_net() {
    Studio studio("dinov2", device_);
    studio.train("run", "refit=false penalty=1");
    const Points points = points_of(*studio.bench.open_model("run").model, {});
    TY_VERIFY_BELOW(largest_error(points.values, studio.embed("base")), 1e-4);
    QCOMPARE(points.label(Studio::kPhotos - 1), "c2");
    const std::vector<float> from_features = studio.predicted("run", 3);

    // Bytes after a picture's end change its hash, and not its pixels.
    for (int at = 0; at < Studio::kPhotos; ++at)
      studio.write("again/" + Studio::name_of(at), Studio::photo(at, at % 3) + " ");
    const auto model = studio.bench.open_model("run").model;
    const Evaluation kept = model->evaluate(studio / "photos", {}, {}),
                     computed = model->evaluate(studio / "again", {}, {});
    QCOMPARE(kept.score->split, "training");
    TY_VERIFY_BELOW(std::abs(kept.metrics.at("validation_loss") - computed.metrics.at("validation_loss")), 1e-4);
    fs::remove_all(studio / "photos");
    fs::rename(studio / "again", studio / "photos");
    TY_VERIFY_BELOW(largest_error(from_features, studio.predicted("run", 3)), 1e-4);
  }

  void a_refit_learns_from_all_and_leaves_the_score() {
    Studio studio("vit", device_);
    const RunRecord refitted = studio.train("refitted", "penalty=1"),
                    plain = studio.train("plain", "penalty=1 refit=false");
    studio.train("all", "penalty=1 holdout=0");
    QCOMPARE(refitted.metrics.at("validation_loss"), plain.metrics.at("validation_loss"));
    QCOMPARE(final_tensor(studio, "refitted", "refit_weights"), final_tensor(studio, "all", "weights"));
    QCOMPARE(studio.predicted("refitted", 3), studio.predicted("all", 3));
    QVERIFY(studio.predicted("refitted", 3) != studio.predicted("plain", 3));
  }

  void on_noise_nothing_is_learned() {
    Studio studio("vit", device_);
    for (int at = 0; at < 190; ++at) {
      if (at < 150) studio.write("noise/" + Studio::name_of(at), Studio::photo(at, -1));
      studio.write("more/" + Studio::name_of(at), Studio::photo(at, -1));
    }
    for (const std::string tuning : {"head", "full"}) {
      const RunRecord run = studio.train(tuning, tuning == "head" ? "" : "epochs=2 refit=true", "noise");
      TY_VERIFY_CONTAINS(run.score->verdict.str().c_str(), "Nothing was learned");
      const Evaluation later = studio.bench.open_model(tuning).model->evaluate(studio / "more", {}, {});
      QCOMPARE(later.score->rows, 40);
      TY_VERIFY_CONTAINS(later.score->verdict.str().c_str(), "Nothing was learned");
    }
  }

  void numbers_and_several_labels_are_learned_and_declared() {
    Studio studio("vit", device_);
    std::string numbers = "file,price\n", flags = "file,red,warm\n";
    for (int at = 0; at < Studio::kPhotos; ++at) {
      const std::string file = "photos/" + Studio::name_of(at);
      numbers += file + "," + std::to_string(1000.5 + 100 * (at % 3) + 0.01 * at) + "\n";
      flags += file + (at % 3 == 0 ? ",1,1\n" : at % 3 == 1 ? ",0,1\n" : ",0,0\n");
    }
    studio.write("numbers.csv", numbers);
    studio.write("flags.csv", flags);
    const RunRecord priced = studio.train("priced", "", "numbers.csv"),
                    tagged = studio.train("tagged", "", "flags.csv");
    TY_VERIFY_BELOW(priced.metrics.at("rmse"), 30);
    TY_VERIFY_BELOW(std::abs(studio.predicted("priced", 1).back() - 1201), 30);
    QVERIFY(tagged.metrics.at("micro_f1") > 0.9);
    const MetricTable declared(studio.bench.workspace.models.family_of("vision").metrics());
    for (const RunRecord& run : {priced, tagged, studio.train("tuned", "epochs=1", "numbers.csv")}) {
      for (const auto& [key, value] : run.metrics)
        QVERIFY2(declared.declares(key) && std::isfinite(value), key.c_str());
    }
  }

  void full_tuning_starts_from_a_fitted_head() {
    Studio studio("vit", device_);
    for (const std::string streaming : {"4096", "0"}) {
      const RunRecord run = studio.train("run" + streaming, "epochs=0.1 learning_rate=0 resident_mib=" + streaming);
      TY_VERIFY_BELOW(run.metrics.at("validation_loss"), 0.3);
    }
  }

  void two_ranks_tune_as_one_does() {
    Studio studio("vit", device_);
    studio.train("one", "epochs=1 batch_size=8");
    studio.train("two", "epochs=1 batch_size=8 ranks_per_device=2");
    TY_VERIFY_BELOW(largest_error(studio.predicted("two", 3), studio.predicted("one", 3)), 1e-3);
    QCOMPARE(studio.bench.plan(studio.spec("ranks_per_device=2")).ranks.size(), 1U);
  }

  void an_exported_folder_is_a_base_with_the_head_data() {
    QTest::addColumn<QString>("kind");
    QTest::addColumn<QString>("head");
    QTest::newRow("vit") << "vit" << "classifier";
    QTest::newRow("dinov2") << "dinov2" << "classifier";
    QTest::newRow("resnet") << "basic resnet" << "classifier.1";
  }
  void an_exported_folder_is_a_base_with_the_head() {
    QFETCH(const QString, kind);
    QFETCH(const QString, head);
    Studio studio(kind.toStdString(), device_);
    studio.train("run", "epochs=1");
    const auto model = studio.bench.open_model("run").model;
    model->export_to(studio / "out/", {}, {});
    const std::vector<float> features = studio.embed("out");
    TY_VERIFY_BELOW(largest_error(features, studio.embed("run")), 1e-4);
    QCOMPARE(nlohmann::json::parse(read_file(studio / "out/config.json"))["id2label"]["2"].get<std::string>(), "c2");

    const hub::SafetensorsFile weights(studio / "out/model.safetensors");
    const std::vector<float> matrix = weights.read(head.toStdString() + ".weight");
    std::vector<float> odds = weights.read(head.toStdString() + ".bias");
    const auto first = std::span(features).first(features.size() / Studio::kPhotos);
    for (size_t at = 0; at < 3; ++at)
      odds[at] = std::exp(std::inner_product(first.begin(), first.end(), &matrix[at * matrix.size() / 3], odds[at]));
    TY_VERIFY_BELOW(std::abs(odds[0] / (odds[0] + odds[1] + odds[2]) - studio.predicted("run", 3)[0]), 1e-4);

    model->export_to(studio / "out.onnx", {}, {});
    QVERIFY(read_file(studio / "out.onnx").find(R"(["c0","c1","c2"])") != std::string::npos);
  }

  void the_tuning_follows_from_the_data_and_the_device() {
    Studio studio("vit", device_);
    const auto tuning_of = [&](int64_t rows, const char* devices, const char* assignments = "") {
      RunSpec spec = studio.spec(assignments);
      spec.devices = devices;
      const SampleFacts facts{.shape = {3, 50, 50}, .targets = TargetKind::one_class, .outputs = 5, .train_rows = rows};
      return *resolved_spec(spec, studio.bench.workspace.family_of(spec), profile_with(ImageSizes{.facts = facts}))
                  .settings.get("tuning");
    };
    QCOMPARE(tuning_of(300, "0"), "head");
    QCOMPARE(tuning_of(5000, "0"), "full");
    QCOMPARE(tuning_of(5000, "cpu"), "head");
    QCOMPARE(tuning_of(300, "cpu", "epochs=3"), "full");
    TY_VERIFY_CONTAINS(message_of([&] { tuning_of(300, "cpu", "tuning=head epochs=3"); }), "\"epochs\" has no effect");
  }

  void the_plan_names_what_cannot_be_used() {
    Studio studio("vit", device_);
    const auto refusal = [&](const char* data) {
      return message_of([&] { studio.bench.plan(studio.spec("", data)); });
    };
    studio.write("floats.npy", npy("<f4", "(2, 3, 3)", raw(hashed_noise(1, 18))));
    TY_VERIFY_CONTAINS(refusal("floats.npy"), "takes pictures");
    TY_VERIFY_CONTAINS(refusal("photos/c0"), "no labels");
    State tensors = tiny_checkpoint("vit");
    std::erase_if(tensors, [](const Tensor& tensor) { return tensor.name == "layernorm.bias"; });
    studio.write_base(recorded_transformers().at("vit").at("config"), tensors);
    TY_VERIFY_CONTAINS(refusal("photos"), "lacks the tensor \"layernorm.bias\"");
    studio.write_base({{"model_type", "swin"}}, tensors);
    TY_VERIFY_CONTAINS(refusal("photos"), "\"swin\" is not supported");
  }
};

TY_TEST(VisionTest)

}  // namespace ty::testing

#include "vision_test.moc"
