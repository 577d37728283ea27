// What must stay the same when a batch is shared among ranks.

#include "engine/models/network/family.h"
#include "engine/models/network/training_setup.h"
#include "tests/engine/network/bench.h"
#include "tests/support/team.h"

namespace ty::testing {
namespace {

const char* const kDroppingNet = R"(
  layer { name: 'conv' type: 'Convolution' bottom: 'data' top: 'conv'
          convolution_param { num_output: 4 kernel_size: 3 weight_filler { type: 'xavier' } } }
  layer { name: 'relu' type: 'ReLU' bottom: 'conv' top: 'conv' }
  layer { name: 'drop' type: 'Dropout' bottom: 'conv' top: 'conv' }
  layer { name: 'score' type: 'InnerProduct' bottom: 'conv' top: 'score'
          inner_product_param { num_output: 3 weight_filler { type: 'xavier' } } })";

std::string softmax_loss(const std::string& options) {
  return "layer { name: 'loss' type: 'SoftmaxWithLoss' bottom: 'score' bottom: 'label' top: 'loss' loss_param { " +
         options + " } }";
}

std::string dense_layer(const std::string& name, const std::string& bottom, int outputs) {
  return "layer { name: '" + name + "' type: 'InnerProduct' bottom: '" + bottom + "' top: '" + name +
         "' inner_product_param { num_output: " + std::to_string(outputs) + " weight_filler { type: 'xavier' } } }\n";
}

}  // namespace

class SharingTest : public QObject {
  Q_OBJECT

  Device device_;

  void compare_with_one_rank(const NetBench& bench, const RunSpec& spec, int ranks) {
    const auto alone = bench.trainer(spec, device_);
    const std::vector<float> start = weights_of(*alone);
    const Team team(network::family(), spec, bench.samples, device_, ranks);
    const StepReport expected = train_for(*alone, 5);
    const StepReport found = train_for(*team, 5);
    QVERIFY(std::abs(found.loss / expected.loss - 1) < 1e-4);
    QVERIFY(relative_error(weights_of(*team), weights_of(*alone)) < 1e-3 * relative_error(start, weights_of(*alone)));
    QCOMPARE(found.validation.size(), expected.validation.size());
    for (const auto& [name, value] : expected.validation) QVERIFY(std::abs(found.validation.at(name) - value) < 1e-4);
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void ranks_train_as_one_data() {
    QTest::addColumn<QString>("loss_options");
    QTest::addColumn<QString>("setting");
    QTest::newRow("dropout and random cuts") << "" << "shift=1";
    QTest::newRow("class weights") << "" << "class_weights=1,5,0.2";
    QTest::newRow("an ignored label") << "ignore_label: 1" << "iter_size=2";
    QTest::newRow("a sum") << "normalization: NONE" << "learning_rate=0.01";
    QTest::newRow("streamed") << "" << "resident_mib=0";
    QTest::newRow("validated") << "" << "holdout=0.2";
    QTest::newRow("averaged") << "" << "average=0.5";
    QTest::newRow("frozen") << "" << "freeze=conv";
  }
  void ranks_train_as_one() {
    QFETCH(const QString, loss_options);
    QFETCH(const QString, setting);
    const NetBench bench({2, 5, 5}, TargetKind::one_class, 3, 50);
    const RunSpec spec = bench.spec(bench.input(11) + kDroppingNet + softmax_loss(loss_options.toStdString()),
                                    {"steps=5", "learning_rate=0.1", "shuffle=true", setting.toStdString()});
    for (const int ranks : {3, 6, 11}) compare_with_one_rank(bench, spec, ranks);
  }

  void a_bucket_is_summed_as_soon_as_its_layers_are_done() {
    const NetBench bench({1500, 1, 1}, TargetKind::one_class, 3, 8);
    const RunSpec spec = bench.spec(bench.input(4) + dense_layer("a", "data", 1500) + dense_layer("b", "a", 1500) +
                                        dense_layer("score", "b", 3) + softmax_loss(""),
                                    {"learning_rate=0.001"});
    const network::Recipe recipe(spec, bench.samples->facts, 0, 3);
    const auto engine = nn::open_engine(recipe.engine_options(device_));
    network::TrainingSetup setup(*engine, recipe, device_);
    const nn::Program program = nn::compile(setup.training(), {}, nullptr);
    const std::vector<nn::Bucket> buckets = nn::find_buckets(setup.layout, program.gradients_done);
    QCOMPARE(buckets.size(), 2);
    QCOMPARE(buckets[0].offset, setup.layout.all()[2].offset);
    QCOMPARE(buckets[1].offset, 0);
    QVERIFY(buckets[0].after < buckets[1].after);
    QCOMPARE(buckets[1].after, program.kernels.size());
    compare_with_one_rank(bench, spec, 3);
  }

  void a_bad_label_on_any_rank_is_reported() {
    NetBench bench({2, 5, 5}, TargetKind::one_class, 3, 6);
    bench.targets.back() = 7;
    const Team team(network::family(), bench.spec(bench.input(6) + kDroppingNet + softmax_loss("")), bench.samples,
                    device_, 3);
    TY_VERIFY_CONTAINS(message_of([&] { team->advance(1); }), "label or index 7");
  }

  void a_batch_needs_a_sample_for_each_rank() {
    const NetBench bench({2, 5, 5}, TargetKind::one_class, 3, 6);
    const RunSpec spec = bench.spec(bench.input(5) + kDroppingNet + softmax_loss(""));
    TY_VERIFY_CONTAINS(message_of([&] { network::Recipe(spec, bench.samples->facts, 0, 6); }), "among 6 ranks");
  }
};

TY_TEST(SharingTest)

}  // namespace ty::testing

#include "sharing_test.moc"
