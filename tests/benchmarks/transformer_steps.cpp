// Times training steps of a transformer with random weights, and prints a line of JSON.
// Usage: transformer_steps cpu|gpu minilm|bert|vit|dinov2 BATCH [STEPS]
//
// Text is pairs under in-batch negatives, new in each step. Their lengths are log-normal, with medians of 12 and 60
// tokens. Pictures are 224 pixels wide, and already on the device.

#include <chrono>
#include <cstdio>
#include <nlohmann/json.hpp>
#include <numeric>
#include <random>

#include "engine/nn/array_source.h"
#include "engine/nn/initializers.h"
#include "engine/transformer/picture_net.h"
#include "engine/transformer/text_training.h"

namespace {

using namespace ty;

/// The first call warms up, and the second is timed.
void time_steps(const std::function<double()>& train, int64_t samples, const std::function<int64_t()>& held_bytes) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point begun = Clock::now();
  train();
  const Clock::time_point warm = Clock::now();
  const double loss = train();
  const auto per_second = [&](Clock::duration taken) {
    return static_cast<double>(samples) / std::chrono::duration<double>(taken).count();
  };
  std::printf(R"({"per_second": %.1f, "cold_per_second": %.1f, "gib": %.2f, "loss": %.3f})"
              "\n",
              per_second(Clock::now() - warm), per_second(warm - begun), static_cast<double>(held_bytes()) / (1 << 30),
              loss);
}

void time_text(const Device& device, bool base, int64_t batch_size, int64_t steps) {
  const transformer::TextNetSpec spec{.architecture = {.vocabulary = 30522,
                                                       .width = base ? 768 : 384,
                                                       .layers = base ? 12 : 6,
                                                       .heads = 12,
                                                       .inner = base ? 3072 : 1536,
                                                       .positions = 512,
                                                       .token_types = 2,
                                                       .dropout = 0.1F,
                                                       .attention_dropout = 0.1F},
                                      .longest = 256};
  std::mt19937 random(0);
  std::vector<uint32_t> tokens(1 << 20);
  for (uint32_t& token : tokens) token = 1000 + random() % 29000;
  std::vector<transformer::TextBatch> batches(2 * steps);
  int64_t most_tokens = 0;
  for (int64_t step = 0; step < 2 * steps; ++step) {
    batches[step] = {.step = step, .rate = 2e-5F};
    int64_t count = 0;
    for (int64_t text = 0; text < 2 * batch_size; ++text) {
      const auto length =
          std::clamp<size_t>(std::lognormal_distribution(std::log(text < batch_size ? 12 : 60), 0.5)(random), 4, 256);
      count += std::ssize(batches[step].texts.emplace_back(&tokens[random() % (tokens.size() - 256)], length));
    }
    most_tokens = std::max(most_tokens, count);
  }
  transformer::TextTraining training(spec, {.compute = {device}, .batch_size = batch_size, .most_tokens = most_tokens});
  training.upload(transformer::TextTraining::Array::weights,
                  nn::initial_weights({transformer::encoding_net(spec), false}, 1));
  int64_t done = 0;
  time_steps([&] { return training.train(std::span(batches).subspan(steps * done++, steps)); }, steps * batch_size,
             [&] { return training.held_bytes(); });
}

/// Uploads its one batch only once.
class ResidentSource : public nn::ArraySource {
 public:
  using ArraySource::ArraySource;
  void stage(size_t batch) override {
    if (!std::exchange(staged_, true)) ArraySource::stage(batch);
  }

 private:
  bool staged_ = false;
};

void time_pictures(const Device& device, bool dino, int64_t batch_size, int64_t steps) {
  const nlohmann::json config = {{"architecture", dino ? "vit_small_patch14_dinov2" : "vit_base_patch16_224"},
                                 {"pretrained_cfg", {{"input_size", {3, 224, 224}}}}};
  const nn::Shape shape = {batch_size, 3, 224, 224};
  nn::NetBuilder builder;
  const nn::ValueId features = transformer::add_picture_encoder(
      builder, transformer::read_picture_architecture(config.dump(), "", {}),
      builder.input({.name = "pixels", .shape = shape, .layout = nn::Layout::channels_last}));
  builder.add("loss", nn::SoftmaxLoss{},
              {builder.add("head", nn::Linear{.outputs = 100, .form = nn::Linear::Form::exact}, {features}),
               builder.input({"labels", {batch_size}})});
  const nn::Net& net = builder.net();
  std::mt19937 random(0);
  // Drawing every pixel would take longer than the steps, so the pictures repeat some noise at an odd period.
  std::vector<float> noise(100'003);
  for (float& value : noise) value = std::normal_distribution<float>()(random);
  std::vector<float> pixels;
  while (std::ssize(pixels) < nn::count_of(shape)) pixels.insert(pixels.end(), noise.begin(), noise.end());
  pixels.resize(nn::count_of(shape));
  std::vector<float> labels(batch_size);
  for (float& label : labels) label = static_cast<float>(random() % 100);

  const nn::kernels::Type type = nn::compute_type(device, true);
  const std::unique_ptr<nn::Engine> engine = nn::open_engine(nn::engine_options(net, type, device, false));
  const nn::ParameterLayout layout(net, device.is_gpu());
  ResidentSource source(*engine, net,
                        {Tensor::of("pixels", shape, pixels), Tensor::of("labels", {batch_size}, labels)});
  const nn::ProgramSpec spec{
      .net = net, .layout = layout, .source = source, .work = nn::ProgramSpec::Work::train, .type = type};
  const nn::Executor executor(*engine, layout, type, nn::arena_bytes(spec), steps);
  const nn::TrainingArrays arrays(
      executor, {.optimizer = {.optimizer = nn::kernels::Optimizer::adamw, .momentum = 0.9F, .weight_decay = 0.01F}});
  executor.upload(arrays.weights, nn::initial_weights(layout, 1));
  nn::TrainingStep step(executor, spec, arrays);
  std::vector<uint32_t> rows(batch_size);
  std::iota(rows.begin(), rows.end(), 0);
  source.select(rows);
  const std::vector<nn::kernels::BatchInfo> batches(steps, {.rows = static_cast<uint32_t>(batch_size), .rate = 1e-5F});
  time_steps(
      [&] {
        return executor.run(net, source, batches, [&](size_t) { step.run(true); }).totals[0] /
               static_cast<double>(steps * batch_size);
      },
      steps * batch_size, [&] { return engine->held_bytes(); });
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv, argv + argc);
  const Device device = arguments.at(1) == "gpu" ? discover_devices().gpus.at(0) : cpu_device();
  const std::string& model = arguments.at(2);
  const int64_t steps = argc > 4 ? std::stoi(arguments[4]) : 64;
  const bool text = model == "minilm" || model == "bert";
  (text ? time_text : time_pictures)(device, model == "bert" || model == "dinov2", std::stoi(arguments.at(3)), steps);
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 1;
}
