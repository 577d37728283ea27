// Each architecture's vectors against those of transformers, its tensors' names, and what it refuses.

#include <onnx/checker.h>
#include <onnx/shape_inference/implementation.h>

#include "engine/transformer/text_encoder.h"
#include "tests/engine/transformer/tiny_models.h"

namespace ty::testing {
namespace {

const std::vector<const char*> kTextKinds = {"bert", "distilbert", "roberta", "xlm-roberta", "mpnet"};

transformer::TensorShapes shapes_of(const State& tensors) {
  transformer::TensorShapes shapes;
  for (const Tensor& tensor : tensors) shapes[tensor.name] = tensor.shape;
  return shapes;
}

}  // namespace

class EncoderTest : public QObject {
  Q_OBJECT

  Device device_;

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void vectors_are_those_of_transformers_data() { add_precision_rows("kind", kTextKinds); }
  void vectors_are_those_of_transformers() {
    QFETCH(const QString, kind);
    QFETCH(const bool, bf16);
    std::vector<transformer::Tokens> texts;
    // There are enough copies for several passes.
    const int copies = device_.is_gpu() ? 100 : 7;
    for (int copy = 0; copy < copies; ++copy) {
      for (int number = 0; const int length : {1, 5, 16, 17, 33, 64, 65, 150})
        texts.push_back(tiny_text(number++, length));
    }
    transformer::TextNetSpec spec = tiny_spec(kind.toStdString());
    for (const char* pooling : {"mean", "first_token"}) {
      spec.pooling = std::string(pooling) == "mean" ? transformer::Pooling::mean : transformer::Pooling::first_token;
      const std::vector<float> weights = transformer::import_weights(spec, tiny_checkpoint(kind.toStdString()), {}, 0);
      const std::vector<float> vectors = transformer::TextEncoder(spec, weights, {device_, bf16}).encode(texts).vectors;
      const std::vector<float> once = recorded_transformers().at(kind.toStdString()).at(pooling);
      std::vector<float> found;
      std::vector<float> expected;
      for (size_t at = 0; at < texts.size() * 12; ++at) {
        found.push_back(vectors.at(at / 12 * spec.architecture.width + at % 12));
        expected.push_back(once[at % once.size()]);
      }
      TY_VERIFY_BELOW(largest_error(found, expected), bf16 ? 3e-2 : 2e-5);
    }
  }

  void an_export_has_the_checkpoints_tensors() {
    for (const char* kind : kTextKinds) {
      transformer::TextNetSpec spec = tiny_spec(kind);
      spec.objective = {.kind = transformer::Objective::Kind::classes, .outputs = 3, .texts_a_sample = 1};
      State given = tiny_checkpoint(kind);
      std::erase_if(given, [](const Tensor& tensor) { return tensor.name.starts_with("pooler."); });
      const Tensor weights =
          Tensor::of("weights", {transformer::count_weights(spec)}, transformer::import_weights(spec, given, {}, 0));
      const State exported = transformer::export_weights(spec, weights);
      QCOMPARE(exported.size(), given.size() + 2);
      for (const Tensor& tensor : given) {
        QCOMPARE(find_tensor(exported, tensor.name).shape, tensor.shape);
        QVERIFY(std::ranges::equal(find_tensor(exported, tensor.name).bytes, tensor.bytes));
      }
      QCOMPARE(find_tensor(exported, transformer::kHeadWeight).shape, (nn::Shape{3, spec.architecture.width}));

      const Scratch scratch;
      transformer::write_text_onnx(scratch / "model.onnx", spec, weights, true);
      onnx::ModelProto model;
      QVERIFY(model.ParseFromString(read_file(scratch / "model.onnx")));
      onnx::checker::check_model(model);
      onnx::shape_inference::InferShapes(model, onnx::OpSchemaRegistry::Instance(), {true, 1});
      QCOMPARE(model.graph().output_size(), 2);
    }
  }

  void a_prefix_and_old_names_give_the_same_weights() {
    State old = tiny_checkpoint("bert");
    for (Tensor& tensor : old) {
      tensor.name = QString::fromStdString("bert." + tensor.name)
                        .replace("Norm.weight", "Norm.gamma")
                        .replace("Norm.bias", "Norm.beta")
                        .toStdString();
    }
    QCOMPARE(transformer::import_weights(tiny_spec("bert"), old, {}, 0),
             transformer::import_weights(tiny_spec("bert"), tiny_checkpoint("bert"), {}, 0));
  }

  void a_missing_or_misshapen_tensor_is_named() {
    transformer::TensorShapes shapes = shapes_of(tiny_checkpoint("bert"));
    const auto check = [&] { transformer::check_checkpoint(tiny_spec("bert").architecture, shapes, {}); };
    QCOMPARE(message_of(check), "");
    shapes.at("encoder.layer.1.attention.self.key.weight") = {64, 32};
    TY_VERIFY_CONTAINS(message_of(check), "\"encoder.layer.1.attention.self.key.weight\" is 64 x 32");
    shapes.erase("encoder.layer.0.output.dense.bias");
    TY_VERIFY_CONTAINS(message_of(check), "lacks the tensor \"encoder.layer.0.output.dense.bias\"");
  }

  void what_cannot_run_is_named() {
    const auto refusal = [](const char* key, const nlohmann::json& value) {
      nlohmann::json config = recorded_transformers().at("bert").at("config");
      config[key] = value;
      return message_of([&] { transformer::read_text_architecture(config.dump(), {}); });
    };
    TY_VERIFY_CONTAINS(refusal("model_type", "gpt2"), "\"gpt2\" is not supported");
    TY_VERIFY_CONTAINS(refusal("hidden_act", "silu"), "\"hidden_act\" set to \"silu\"");
    TY_VERIFY_CONTAINS(refusal("position_embedding_type", "alibi"), "alibi");
    TY_VERIFY_CONTAINS(refusal("auto_map", {{"AutoModel", "own.Model"}}), "auto_map");
    TY_VERIFY_CONTAINS(refusal("num_attention_heads", 5), "num_attention_heads");
    TY_VERIFY_CONTAINS(refusal("num_hidden_layers", 1'000'000'000), "num_hidden_layers");
    TY_VERIFY_CONTAINS(refusal("hidden_size", "wide"), "hidden_size");
    TY_VERIFY_CONTAINS(refusal("vocab_size", nullptr), "lacks \"vocab_size\"");
  }

  void a_token_that_the_model_lacks_is_refused() {
    const transformer::TextNetSpec spec = tiny_spec("bert");
    transformer::TextEncoder encoder(spec, std::vector<float>(transformer::count_weights(spec)), {device_});
    const std::vector<uint32_t> tokens = {5, 97};
    TY_VERIFY_CONTAINS(message_of([&] { encoder.encode(std::vector<transformer::Tokens>{tokens}); }), "token 97");
  }
};

TY_TEST(EncoderTest)

}  // namespace ty::testing

#include "encoder_test.moc"
