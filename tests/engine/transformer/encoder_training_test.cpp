// Fine-tuning against PyTorch's losses and against central differences, and in chunks and on ranks against one pass.

#include <future>
#include <numeric>

#include "engine/nn/initializers.h"
#include "engine/transformer/text_training.h"
#include "tests/engine/transformer/tiny_models.h"

namespace ty::testing {
namespace {

using transformer::TextTraining;

const std::vector<const char*> kObjectives = {"classes", "number", "in_batch_negatives", "cosent"};

/// The job of record.py.
struct TinyJob {
  TinyJob(const QString& objective, const transformer::ComputeOptions& compute, const std::string& kind = "bert")
      : spec(tiny_spec(kind)),
        options{.compute = compute, .batch_size = 6, .most_tokens = 2000, .weight_decay = 0.1F, .head_rate_factor = 3} {
    using Kind = transformer::Objective::Kind;
    const std::vector<int64_t> widths = {spec.architecture.width, 24};
    spec.objective =
        std::map<QString, transformer::Objective>{
            {"classes", {.kind = Kind::classes, .outputs = 3, .texts_a_sample = 1}},
            {"number", {.kind = Kind::number, .outputs = 1, .texts_a_sample = 1}},
            {"in_batch_negatives", {.texts_a_sample = 3, .matryoshka = widths}},
            {"cosent", {.kind = Kind::cosent, .matryoshka = widths}}}
            .at(objective);
    if (objective == "classes") options.class_weights = {1, 2, 0.5F};
    weights = transformer::import_weights(spec, tiny_checkpoint(kind), {}, 0);
    for (const Tensor& tensor : tensors_of(weights)) {
      if (!tensor.name.starts_with("head.")) continue;
      std::ranges::copy(tiny_tensor(tensor.name, tensor.shape).values<float>(), &weights[offset_of(tensor, weights)]);
    }
  }

  State tensors_of(std::span<const float> values) const {
    return transformer::export_weights(spec, Tensor::view("all", {std::ssize(values)}, values, nullptr));
  }
  static size_t offset_of(const Tensor& tensor, std::span<const float> all) {
    return tensor.values<float>().data() - all.data();
  }

  void add_dropout() { spec.architecture.dropout = spec.architecture.attention_dropout = 0.2F; }

  transformer::TextBatch batch(int step) const {
    const uint32_t samples = step % 5 == 4 ? 4 : 6;
    transformer::TextBatch made{.false_negatives = {{0, samples + 1}, {2, 2 * samples}}, .step = step, .rate = 3e-4F};
    for (uint32_t at = 0; at < samples * spec.objective.texts_a_sample; ++at) {
      const int number = step % 10 * 100 + static_cast<int>(at);
      made.texts.push_back(tiny_text(number, 2 + number * 7 * stretch % (40 * stretch + stretch / 2)));
    }
    for (uint32_t sample = 0; sample < samples; ++sample)
      made.targets.push_back(static_cast<float>((step % 10 + sample) % 3));
    return made;
  }

  struct Outcome {
    float loss;
    /// AdamW's first moment, which after one step is a tenth of the gradient.
    std::vector<float> moment;
  };
  Outcome train(int steps, Communicator* ranks = nullptr) const {
    TextTraining training(spec, options, ranks);
    training.upload(TextTraining::Array::weights, weights);
    std::vector<transformer::TextBatch> batches(steps);
    for (int step = 0; step < steps; ++step) batches[step] = batch(step);
    const auto loss = static_cast<float>(training.train(batches));
    return {loss, training.download(TextTraining::Array::first_moment)};
  }

  transformer::TextNetSpec spec;
  transformer::TextTrainingOptions options;
  std::vector<float> weights;
  /// It makes the texts longer.
  int stretch = 1;
};

/// Returns the length of the difference, as a share of the expected length.
double relative_distance(std::span<const float> found, std::span<const float> expected) {
  double difference = 0;
  double length = 0;
  for (size_t at = 0; at < expected.size(); ++at) {
    difference += std::pow(found[at] - expected[at], 2);
    length += std::pow(expected[at], 2);
  }
  return std::sqrt(difference / length);
}

}  // namespace

class EncoderTrainingTest : public QObject {
  Q_OBJECT

  Device device_;

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void the_loss_follows_pytorchs_data() { add_precision_rows("objective", kObjectives); }
  void the_loss_follows_pytorchs() {
    QFETCH(const QString, objective);
    QFETCH(const bool, bf16);
    const TinyJob job(objective, {device_, bf16});
    TextTraining training(job.spec, job.options);
    training.upload(TextTraining::Array::weights, job.weights);
    std::vector<float> losses(50);
    for (int step = 0; step < 50; ++step)
      losses[step] = static_cast<float>(training.train(std::vector{job.batch(step)}));
    const std::vector<float> expected = recorded_transformers().at(objective.toStdString());
    TY_VERIFY_BELOW(largest_error(losses, expected), bf16 ? 5e-2 : 1e-3);
    if (device_.is_gpu()) QCOMPARE(TextTraining::device_bytes(job.spec, job.options), training.held_bytes());
  }

  /// Each tensor is moved along its own gradient, under the same dropout.
  void the_gradient_under_dropout_is_that_of_central_differences() {
    TinyJob job("cosent", {device_, false}, "mpnet");
    const float without_dropout = job.train(1).loss;
    job.add_dropout();
    job.options.clip_norm = 0;
    const TinyJob::Outcome first = job.train(1);
    QVERIFY(std::abs(first.loss - without_dropout) > 0.01F);
    const std::vector<float> start = job.weights;
    int checked = 0;
    for (const Tensor& tensor : job.tensors_of(first.moment)) {
      const std::span<const float> tenth = tensor.values<float>();
      const double length = std::sqrt(std::inner_product(tenth.begin(), tenth.end(), tenth.begin(), 0.0));
      // The relative bias is frozen, and a key's bias changes no softmax.
      if (tensor.name.find("relative") != std::string::npos || tensor.name.ends_with("k.bias")) continue;
      const auto loss_at = [&](double step) {
        job.weights = start;
        for (size_t at = 0; at < tenth.size(); ++at)
          job.weights[TinyJob::offset_of(tensor, first.moment) + at] += static_cast<float>(step * tenth[at] / length);
        return job.train(1).loss;
      };
      const double expected = (loss_at(0.01) - loss_at(-0.01)) / 0.02;
      QVERIFY2(std::abs(10 * length / expected - 1) < 0.01, tensor.name.c_str());
      ++checked;
    }
    QCOMPARE(checked, 34);
  }

  /// Tensor cores and the plain kernels drop the same elements, so their gradients differ only by rounding.
  void bf16_has_the_gradient_of_fp32() {
    if (!device_.is_gpu()) QSKIP("The CPU computes in fp32 only");
    for (const char* kind : {"bert", "distilbert", "roberta", "mpnet"}) {
      TinyJob job("cosent", {device_, false}, kind);
      job.add_dropout();
      job.stretch = 3;
      const std::vector<float> exact = job.train(1).moment;
      job.options.compute.bf16 = true;
      const std::vector<float> rounded = job.train(1).moment;
      for (const Tensor& tensor : job.tensors_of(exact)) {
        if (tensor.shape.size() == 1 || tensor.name.find("relative") != std::string::npos) continue;
        TY_VERIFY_BELOW(
            relative_distance(std::span(rounded).subspan(TinyJob::offset_of(tensor, exact)), tensor.values<float>()),
            0.1);
      }
    }
  }

  /// A norm's gradient has a kernel for each of these widths, which also sums for the biases.
  void bf16_has_the_gradient_of_fp32_at_every_width() {
    if (!device_.is_gpu()) QSKIP("The CPU computes in fp32 only");
    for (const int64_t width : {320, 384, 768, 1024, 1088}) {
      TinyJob job("classes", {device_, false});
      job.add_dropout();
      job.stretch = 3;
      job.spec.architecture.width = job.spec.architecture.inner = width;
      job.spec.architecture.heads = width / 64;
      job.weights = nn::initial_weights({transformer::encoding_net(job.spec), false}, 1);
      const std::vector<float> exact = job.train(1).moment;
      job.options.compute.bf16 = true;
      const std::vector<float> rounded = job.train(1).moment;
      for (const Tensor& tensor : job.tensors_of(exact)) {
        if (tensor.name.ends_with("key.bias")) continue;
        const double distance =
            relative_distance(std::span(rounded).subspan(TinyJob::offset_of(tensor, exact)), tensor.values<float>());
        QVERIFY2(distance < 0.05,
                 qPrintable(QString("%1 at %2: %3").arg(tensor.name.c_str()).arg(width).arg(distance)));
      }
    }
  }

  void chunks_and_ranks_give_what_one_pass_gives_data() { add_precision_rows("objective", kObjectives); }
  void chunks_and_ranks_give_what_one_pass_gives() {
    QFETCH(const QString, objective);
    QFETCH(const bool, bf16);
    TinyJob job(objective, {device_, bf16});
    job.add_dropout();
    const TinyJob::Outcome whole = job.train(5);
    job.options.most_tokens = 50;
    std::vector<TinyJob::Outcome> outcomes = {job.train(5)};
    // Some of six ranks get no text of the batch of four.
    const int size = objective == "classes" ? 6 : 3;
    const std::vector<std::unique_ptr<Communicator>> ranks = thread_communicators(size, device_.is_gpu());
    std::vector<std::future<TinyJob::Outcome>> others;
    others.reserve(size);
    for (const auto& rank : ranks)
      others.push_back(std::async(std::launch::async, [&] { return job.train(5, rank.get()); }));
    for (auto& other : others) outcomes.push_back(other.get());
    QCOMPARE(outcomes.back().moment, outcomes[1].moment);
    for (const TinyJob::Outcome& outcome : outcomes) {
      TY_VERIFY_BELOW(std::abs(outcome.loss / whole.loss - 1), bf16 ? 1e-2 : 1e-4);
      TY_VERIFY_BELOW(relative_distance(outcome.moment, whole.moment), bf16 ? 5e-2 : 1e-3);
    }
  }

  void a_deterministic_run_repeats_exactly() {
    TinyJob job("in_batch_negatives", {.device = device_, .deterministic = true});
    job.add_dropout();
    QCOMPARE(job.train(20).moment, job.train(20).moment);
  }
};

TY_TEST(EncoderTrainingTest)

}  // namespace ty::testing

#include "encoder_training_test.moc"
