#include "engine/models/network/caffe/presets.h"

#include "tests/engine/caffe/nets.h"
#include "tests/support/testing.h"

namespace ty::network {

class PresetsTest : public QObject {
  Q_OBJECT

  static CaffeNet preset(const char* model, const SampleShape& input, int classes) {
    const SampleFacts data{.shape = input, .targets = TargetKind::one_class, .outputs = classes, .train_rows = 9};
    return build_net(preset_net(model, input, data), "", {.data = data});
  }
  static int64_t learned(const CaffeNet& net) {
    int64_t count = 0;
    for (const Parameter& parameter : net.parameters)
      count += parameter.rate_factor > 0 ? count_of(parameter.shape) : 0;
    return count;
  }

 private slots:
  void sizes_are_those_of_the_originals() {
    QCOMPARE(learned(preset("lenet", {1, 28, 28}, 10)), 431'080);
    QCOMPARE(learned(preset("resnet9", {3, 32, 32}, 10)), 6'573'120);
    QCOMPARE(learned(preset("resnet50", {3, 224, 224}, 1000)), 25'557'032);
    const CaffeNet resnet = preset("resnet18", {3, 224, 224}, 1000);
    QCOMPARE(learned(resnet), 11'689'512);
    QCOMPARE(top_of(resnet, "maxpool"), (Shape{1, 64, 56, 56}));
    QCOMPARE(top_of(resnet, "layer4.1"), (Shape{1, 512, 7, 7}));
    const CaffeNet mobile = preset("mobilenet", {3, 224, 224}, 1000);
    QCOMPARE(learned(mobile), 4'231'976);
    QCOMPARE(top_of(mobile, "block13.pointwise"), (Shape{1, 1024, 7, 7}));
    QCOMPARE(top_of(preset("resnet9", {1, 28, 28}, 10), "pool4"), (Shape{1, 512, 3, 3}));
  }

  void each_fits_any_picture() {
    for (const char* model : {"mlp", "lenet", "resnet9", "resnet18", "resnet50", "mobilenet"}) {
      for (const SampleShape& input : {SampleShape{1, 8, 8}, {3, 16, 17}, {3, 65, 99}}) {
        const CaffeNet net = preset(model, input, 7);
        QCOMPARE(net.values[net.output()].shape, (Shape{1, 7}));
      }
    }
    QCOMPARE(preset("mlp", {12, 1, 1}, 2).input_shape(), (Shape{1, 12}));
    TY_VERIFY_CONTAINS(testing::message_of([] { preset("lenet", {12, 1, 1}, 2); }), "mlp");
  }
};

TY_TEST(PresetsTest)

}  // namespace ty::network

#include "presets_test.moc"
