#include <QFile>

#include "engine/family/capabilities.h"
#include "engine/models/network/training_setup.h"
#include "tests/engine/network/bench.h"

namespace ty::testing {
namespace {

const char* const kSmallNet = R"(
  layer { name: 'conv' type: 'Convolution' bottom: 'data' top: 'c'
          convolution_param { num_output: 16 kernel_size: 3 pad: 1 weight_filler { type: 'msra' } } }
  layer { name: 'norm' type: 'BatchNorm' bottom: 'c' top: 'c' batch_norm_param { moving_average_fraction: 0.9 } }
  layer { name: 'scale' type: 'Scale' bottom: 'c' top: 'c' scale_param { bias_term: true } }
  layer { name: 'relu' type: 'ReLU' bottom: 'c' top: 'c' }
  layer { name: 'pool' type: 'Pooling' bottom: 'c' top: 'p' pooling_param { pool: MAX kernel_size: 2 stride: 2 } }
  layer { name: 'drop' type: 'Dropout' bottom: 'p' top: 'p' dropout_param { dropout_ratio: 0.1 } }
  layer { name: 'head' type: 'InnerProduct' bottom: 'p' top: 's'
          inner_product_param { num_output: 3 weight_filler { type: 'xavier' } } }
  layer { name: 'accuracy' type: 'Accuracy' bottom: 's' bottom: 'label' top: 'hits' include { phase: TEST } }
  layer { name: 'loss' type: 'SoftmaxWithLoss' bottom: 's' bottom: 'label' top: 'loss' })";

std::string linear_net(const char* loss) {
  return std::string(
             "layer { name: 'head' type: 'InnerProduct' bottom: 'data' top: 's' inner_product_param { num_output: 2 } }") +
         "layer { name: 'loss' type: '" + loss + "' bottom: 's' bottom: 'label' top: 'loss' }";
}

}  // namespace

class NetworkTrainerTest : public QObject {
  Q_OBJECT

  RunSpec small(std::vector<std::string> assignments) const {
    assignments.insert(assignments.begin(),
                       {"learning_rate=0.02", "momentum=0.9", "precision=bf16", "shuffle=true", "holdout=0.25"});
    RunSpec spec = pictures_.spec(pictures_.input(16) + kSmallNet, assignments);
    spec.devices = device_.id();
    return spec;
  }

  Device device_;
  const NetBench pictures_{{3, 8, 8}, TargetKind::one_class, 3, 201};

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void learns_and_reports_each_held_out_row_once() {
    const RunSpec spec = small({"steps=60", "average=0.9"});
    const auto trainer = pictures_.trainer(spec, device_);
    const Metrics last = train_for(*trainer, 60).validation;
    QVERIFY(last.at("accuracy") > 0.9);
    // The net's own layer does not count the last batch's padding either.
    QVERIFY(std::abs(last.at("validation_hits") - last.at("accuracy")) < 1e-6);
    const Evaluation scored = pictures_.model(spec, *trainer)->evaluate({}, {}, {});
    QVERIFY(std::abs(scored.metrics.at("validation_loss") - last.at("validation_loss")) < 1e-3);
    int64_t rows = 0;
    for (const ConfusionCell& cell : scored.classes->confusion) rows += cell.rows;
    QCOMPARE(rows, 50);
  }

  void a_deterministic_run_resumes_bit_for_bit() {
    std::vector<std::string> all = {"deterministic=true", "solver=adam", "average=0.5",       "flip=true",
                                    "cutout=2",           "mixup=0.4",   "min_crop_area=0.5", "test_interval=7"};
    const auto whole = pictures_.trainer(small(all), device_);
    train_for(*whole, 11);
    const State halfway = whole->state();
    train_for(*whole, 14);
    // Streaming the samples changes nothing either.
    all.emplace_back("resident_mib=0");
    const auto resumed = pictures_.trainer(small(all), device_);
    resumed->restore(11, halfway);
    for (int step = 0; step < 7; ++step) train_for(*resumed, 2);
    for (const char* tensor : {"weights", "average", "history", "second_history"})
      QVERIFY2(weights_of(*resumed, tensor) == weights_of(*whole, tensor), tensor);
  }

  void frozen_layers_keep_their_weights() {
    const auto trainer = pictures_.trainer(small({"freeze=body", "weight_decay=0.1"}), device_);
    const std::vector<float> before = weights_of(*trainer);
    train_for(*trainer, 3);
    const std::vector<float> after = weights_of(*trainer);
    QCOMPARE(std::ranges::mismatch(before, after).in1 - before.begin(), std::ssize(before) - (16 * 4 * 4 + 1) * 3);
    TY_VERIFY_CONTAINS(message_of([&] { pictures_.trainer(small({"freeze=cnov*"}), device_); }), "cnov*");
  }

  void stops_early_with_its_best_weights() {
    // This policy raises the rate until the net gets worse.
    const RunSpec spec = small({"patience=2", "test_interval=10", "lr_policy=exp", "gamma=1.1"});
    const auto trainer = pictures_.trainer(spec, device_);
    double best = INFINITY;
    for (int64_t step = 0; step < trainer->total_steps(); step += 10)
      best = std::min(best, train_for(*trainer, 10).validation.at("validation_loss"));
    QVERIFY(trainer->total_steps() < 200);
    const auto resumed = pictures_.trainer(spec, device_);
    resumed->restore(trainer->total_steps(), trainer->state());
    QCOMPARE(resumed->total_steps(), trainer->total_steps());
    QVERIFY(std::abs(pictures_.model(spec, *trainer)->evaluate({}, {}, {}).metrics.at("validation_loss") - best) <
            1e-3);
  }

  void predicts_numbers_and_labels() {
    const Scratch scratch;
    for (const TargetKind kind : {TargetKind::numbers, TargetKind::several_labels}) {
      const bool numbers = kind == TargetKind::numbers;
      const NetBench bench({4, 1, 1}, kind, 2, 100);
      const RunSpec spec =
          bench.spec(bench.input(10) + linear_net(numbers ? "EuclideanLoss" : "SigmoidCrossEntropyLoss"),
                     {"steps=300", "learning_rate=0.3", "holdout=0.2"});
      const auto trainer = bench.trainer(spec, device_);
      const Metrics last = train_for(*trainer, 300).validation;
      QVERIFY(numbers ? last.at("rmse") < 1e-3 : last.at("micro_f1") > 0.9);
      bench.model(spec, *trainer)->predict(fs::path("any"), scratch / "p.csv", {}, {});
      const QStringList lines = QString::fromStdString(read_file(scratch / "p.csv")).split('\n', Qt::SkipEmptyParts);
      QCOMPARE(lines.size(), 101);
      QVERIFY(std::abs(lines[100].section(',', numbers ? 1 : 2).section(',', 0, 0).toFloat() - bench.targets[198]) <
              (numbers ? 1e-2 : 0.5));
    }
  }

  void large_numbers_are_standardised_and_matched_by_name() {
    NetBench bench({4, 1, 1}, TargetKind::numbers, 2, 100);
    for (float& target : bench.targets) target = 3e5F + 1e4F * target;
    const RunSpec spec =
        bench.spec(bench.input(10) + linear_net("EuclideanLoss"),
                   {"steps=200", "learning_rate=0.2", "normalize=true", "input_mean=data", "input_deviation=data"});
    const auto trainer = bench.trainer(spec, device_);
    train_for(*trainer, 200);
    const auto model = bench.model(spec, *trainer);
    for (size_t at = 0; at < bench.targets.size(); at += 2) std::swap(bench.targets[at], bench.targets[at + 1]);
    QVERIFY(model->evaluate(fs::path("any"), {}, {}).metrics.at("rmse") > 1e4);
    std::swap(bench.samples->output_names[0], bench.samples->output_names[1]);
    QVERIFY(model->evaluate(fs::path("any"), {}, {}).metrics.at("rmse") < 10);
  }

  void a_net_of_a_store_turns_decoded_colours_round() {
    NetBench bench({3, 1, 1}, TargetKind::numbers, 2, 4);
    const RunSpec spec = bench.spec(bench.input(4) + linear_net("EuclideanLoss"), {"channel_order=bgr"});
    const auto model = bench.model(spec, *bench.trainer(spec, device_));
    QCOMPARE(dynamic_cast<const SampleInspector&>(*model).inspect(fs::path("any"), {}).layers.at(0).values.at(0),
             bench.values[0]);
    bench.samples->facts.decoded = true;
    QCOMPARE(dynamic_cast<const SampleInspector&>(*model).inspect(fs::path("any"), {}).layers.at(0).values.at(0),
             bench.values[2]);
  }

  void a_label_outside_the_outputs_names_the_layer() {
    const std::string net =
        pictures_.input(4) +
        "layer { name: 'same' type: 'ReLU' bottom: 'label' top: 'index' }"
        "layer { name: 'lookup' type: 'Embed' bottom: 'index' top: 'e' embed_param { num_output: 3 input_dim: 2 } }\n"
        "layer { name: 'loss' type: 'SoftmaxWithLoss' bottom: 'e' bottom: 'label' top: 'loss' }";
    TY_VERIFY_CONTAINS(message_of([&] { pictures_.trainer(pictures_.spec(net), device_)->advance(1); }),
                       "\"lookup\" was given the label or index 2");
  }

  void holds_what_the_plan_says() {
    const RunSpec spec = small({"solver=adam", "average=0.9", "class_weights=balanced"});
    const int64_t planned = network::training_bytes(network::Recipe(spec, pictures_.samples->facts), device_);
    const int64_t held = pictures_.trainer(spec, device_)->held_bytes();
    // oneDNN's copies of a filter are not planned.
    QVERIFY(held >= planned && held <= planned + (device_.is_gpu() ? 0 : 64 << 10));
  }
};

TY_TEST(NetworkTrainerTest)

}  // namespace ty::testing

#include "training_test.moc"
