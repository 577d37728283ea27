// The picture encoders' features and gradients against those of transformers and timm, and their preprocessing.

#include <onnx/onnx_pb.h>

#include <numeric>

#include "engine/transformer/picture_checkpoint.h"
#include "engine/transformer/picture_net.h"
#include "tests/engine/nn/session.h"
#include "tests/engine/transformer/tiny_models.h"

namespace ty::testing {
namespace {

constexpr int64_t kPictures = 4;

/// An encoder under a squared error, with the weights, the pictures and the targets of record.py.
struct TinyPictureJob {
  TinyPictureJob(const std::string& kind, bool training)
      : recorded(recorded_transformers().at(kind)),
        sizes(transformer::read_picture_architecture(recorded.at("config").dump(),
                                                     recorded_transformers().at("preprocessor").dump(), {})),
        checkpoint(tiny_checkpoint(kind)) {
    const nn::Shape shape = {kPictures, 3, sizes.input.size, sizes.input.size};
    nn::NetBuilder builder;
    const nn::ValueId features = transformer::add_picture_encoder(
        builder, sizes, builder.input({.name = "pixels", .shape = shape, .layout = nn::Layout::channels_last}));
    builder.output("features", features);
    builder.add("loss", nn::EuclideanLoss{}, {features, builder.input({"targets", {kPictures, sizes.width}})});
    net = builder.net();
    net.set_training(training);
    data = {Tensor::of("pixels", shape, hashed_noise(7, nn::count_of(shape))),
            Tensor::of("targets", {kPictures, sizes.width}, hashed_noise(9, kPictures * sizes.width))};
  }

  std::vector<float> weights() const { return transformer::import_weights(sizes, net, checkpoint, {}, 0); }
  State tensors_of(const std::vector<float>& values) const {
    return transformer::export_weights(sizes, net, Tensor::of("all", {std::ssize(values)}, values));
  }

  const nlohmann::json& recorded;
  transformer::PictureArchitecture sizes;
  State checkpoint;
  nn::Net net;
  State data;
};

}  // namespace

class PictureEncoderTest : public QObject {
  Q_OBJECT

  Device device_;

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void features_are_those_of_the_libraries_data() {
    add_precision_rows("kind", {"vit", "dinov2", "resnet", "basic resnet", "timm vit", "timm resnet"});
  }
  void features_are_those_of_the_libraries() {
    QFETCH(const QString, kind);
    QFETCH(const bool, bf16);
    const TinyPictureJob job(kind.toStdString(), false);
    NetSession session(job.net, job.data, device_, nn::compute_type(device_, bf16));
    session.set_weights(job.weights());
    std::vector<float> found;
    session.predict(kPictures,
                    [&](uint32_t, auto kept) { found.insert(found.end(), kept[0].begin(), kept[0].begin() + 12); });
    TY_VERIFY_BELOW(largest_error(found, job.recorded.at("features").get<std::vector<float>>()), bf16 ? 0.1 : 5e-5);
    QCOMPARE(session.exported().graph().output(0).name(), "features");

    for (const Tensor& tensor : job.tensors_of(job.weights())) {
      const bool changed =
          kind == "dinov2" && (tensor.name.ends_with("mask_token") || tensor.name.ends_with("position_embeddings"));
      if (changed) continue;
      QCOMPARE(tensor.shape, find_tensor(job.checkpoint, tensor.name).shape);
      QVERIFY2(std::ranges::equal(tensor.bytes, find_tensor(job.checkpoint, tensor.name).bytes), tensor.name.c_str());
    }
  }

  void gradients_are_pytorchs_data() { add_precision_rows("kind", {"vit", "dinov2", "basic resnet"}); }
  void gradients_are_pytorchs() {
    QFETCH(const QString, kind);
    QFETCH(const bool, bf16);
    if (bf16 && kind == "basic resnet") QSKIP("Rounding moves the kinks of its ReLUs");
    const TinyPictureJob job(kind.toStdString(), true);
    NetSession session(job.net, job.data, device_, nn::compute_type(device_, bf16));
    session.set_weights(job.weights());
    const State gradients = job.tensors_of(session.gradient());
    QVERIFY(job.recorded.at("gradients").size() > 30);
    for (const auto& [name, expected] : job.recorded.at("gradients").items()) {
      const std::span<const float> found = find_tensor(gradients, name).values<float>();
      const double product =
          std::inner_product(found.begin(), found.end(), hashed_noise(11, std::ssize(found)).begin(), 0.0);
      QVERIFY2(std::abs(product - expected[1].get<double>()) < (bf16 ? 0.1 : 2e-3) * expected[0].get<double>(),
               name.c_str());
    }
  }

  void rates_fall_from_block_to_block() {
    nn::NetBuilder builder;
    transformer::add_picture_encoder(builder, TinyPictureJob("vit", true).sizes,
                                     builder.input({"pixels", {1, 3, 36, 36}}), 0.5F);
    const nn::ParameterLayout layout(builder.net(), false);
    for (float factor = 1;
         const char* name : {"norm.weight", "layer.1.up.weight", "layer.0.qkv.bias", "tokens.positions"}) {
      QCOMPARE(layout.find(name)->parameter.rate_factor, factor);
      factor /= 2;
    }
  }

  void preprocessing_is_the_models_own() {
    const auto input_of = [](const char* kind, const char* preprocessor) {
      const transformer::Preprocessing input =
          transformer::read_picture_architecture(recorded_transformers().at(kind).at("config").dump(), preprocessor, {})
              .input;
      return QString::asprintf("%d of %d %s %s %.3f", input.size, input.resized,
                               input.keeps_aspect ? "kept" : "squeezed", input.bicubic ? "bicubic" : "bilinear",
                               input.deviation[2]);
    };
    QCOMPARE(input_of("vit", R"({"size": {"height": 32, "width": 32}})"), "32 of 32 squeezed bilinear 0.500");
    QCOMPARE(input_of("dinov2", R"({"size": {"shortest_edge": 256}, "crop_size": {"height": 224, "width": 224}})"),
             "224 of 256 kept bicubic 0.225");
    QCOMPARE(input_of("resnet", R"({"size": 224, "crop_pct": 0.875, "resample": 3, "image_std": [1, 1, 0.25]})"),
             "224 of 256 kept bicubic 0.250");
    TY_VERIFY_CONTAINS(message_of([&] { input_of("vit", R"({"size": {"height": 32, "width": 64}})"); }), "\"width\"");
    TY_VERIFY_CONTAINS(message_of([&] { input_of("bert", ""); }), "\"bert\" is not supported for pictures");
  }
};

TY_TEST(PictureEncoderTest)

}  // namespace ty::testing

#include "picture_test.moc"
