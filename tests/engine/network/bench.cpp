#include "tests/engine/network/bench.h"

#include <cmath>
#include <cstring>
#include <random>

#include "engine/models/network/family.h"
#include "engine/models/network/sampler.h"
#include "engine/models/network/training_setup.h"
#include "engine/nn/initializers.h"

namespace ty::testing {
namespace {

class Rows : public SampleSet {
 public:
  Rows(const NetBench& bench, int64_t rows) : bench_(bench), rows_(rows) {}

  int64_t rows() const override { return rows_; }
  std::string name(int64_t row) const override { return std::to_string(row + 1); }
  std::span<const float> targets() const override { return bench_.targets; }
  void read(int64_t row, const SampleShape& shape, Fit /*fit*/, std::span<std::byte> values) const override {
    std::memcpy(values.data(), &bench_.values[row * shape.size()], values.size());
  }

 private:
  const NetBench& bench_;
  int64_t rows_;
};

}  // namespace

NetBench::NetBench(SampleShape shape, TargetKind kind, int outputs, int64_t rows)
    : samples(std::make_shared<Samples>()) {
  std::mt19937 random(7);
  std::normal_distribution<float> normal;
  for (int64_t row = 0; row < rows; ++row) {
    const size_t first = values.size();
    for (int64_t at = 0; at < shape.size(); ++at) {
      values.push_back(normal(random) + (kind == TargetKind::one_class && at % outputs == row % outputs ? 1.0F : 0.0F));
    }
    if (kind == TargetKind::one_class) targets.push_back(static_cast<float>(row % outputs));
    for (int at = 0; at < outputs && kind != TargetKind::one_class; ++at) {
      const float value = values[first + at];
      targets.push_back(kind == TargetKind::numbers ? 2 * value + 1 : value > 0 ? 1.0F : 0.0F);
    }
  }
  samples->facts = {shape, true, false, kind, outputs, rows};
  for (int at = 0; at < outputs; ++at) samples->output_names.push_back("c" + std::to_string(at));
  samples->train = std::make_shared<Rows>(*this, rows);
}

RunSpec NetBench::spec(const std::string& net, const std::vector<std::string>& assignments) const {
  RunSpec spec{.model = "caffe", .devices = "cpu", .settings = network::family().settings("caffe")};
  spec.settings.set("net", net);
  for (const char* plain : {"steps=1000", "learning_rate=1", "solver=sgd", "lr_policy=fixed", "min_crop_area=1",
                            "shuffle=false", "precision=fp32"}) {
    spec.settings.assign(plain);
  }
  for (const std::string& assignment : assignments) spec.settings.assign(assignment);
  return spec;
}

std::unique_ptr<Trainer> NetBench::trainer(const RunSpec& spec, const Device& device) const {
  return network::family().make_trainer(spec, samples, {device});
}

std::unique_ptr<Model> NetBench::model(const RunSpec& spec, Trainer& trainer) const {
  const auto own = [this](const auto&...) { return DatasetContents(samples); };
  return network::family().open_model(spec, trainer.state(), {own, own});
}

std::vector<float> NetBench::gradient_from(const RunSpec& spec, const Device& device,
                                           const std::function<void(std::vector<nn::Kernel>&)>& change) const {
  const network::Recipe recipe(spec, samples->facts);
  const auto engine = nn::open_engine(recipe.engine_options(device));
  network::TrainingSetup setup(*engine, recipe, device);
  setup.feeder.load(samples->train, targets, {});
  const size_t channels = samples->facts.shape.channels;
  setup.feed_arrays.set_normalization({std::vector<float>(channels, 0), std::vector<float>(channels, 1)});
  setup.executor.upload(setup.arrays.weights, nn::initial_weights(setup.layout, 1));
  nn::Program program = setup.executor.compile(setup.training(), setup.arrays.weights, setup.arrays.gradients);
  change(program.kernels);
  const auto sequence = engine->prepare(program.kernels);
  engine->clear(setup.arrays.gradients.full, setup.layout.size() * 4);
  const nn::kernels::BatchInfo batch{.rows = static_cast<uint32_t>(recipe.batch_size())};
  setup.feeder.select(network::all_rows(batch.rows));
  setup.executor.run(recipe.train, setup.feeder, {&batch, 1}, [&](size_t /*batch*/) { sequence->run(); });
  return setup.executor.download(setup.arrays.gradients.full);
}

std::string NetBench::input(int64_t batch) const {
  const SampleFacts& facts = samples->facts;
  const auto dim = [](int64_t size) { return " dim: " + std::to_string(size); };
  return "layer { name: 'data' type: 'Input' top: 'data' top: 'label' input_param { shape {" + dim(batch) +
         dim(facts.shape.channels) + dim(facts.shape.height) + dim(facts.shape.width) + " } shape {" + dim(batch) +
         (facts.targets == TargetKind::one_class ? "" : dim(facts.outputs)) + " } } }\n";
}

StepReport train_for(Trainer& trainer, int64_t steps) {
  StepReport report;
  for (; steps > 0; steps -= report.steps) report = trainer.advance(steps);
  return report;
}

std::vector<float> weights_of(Trainer& trainer, const char* tensor) {
  const State state = trainer.state();
  const std::span<const float> values = find_tensor(state, tensor).values<float>();
  return {values.begin(), values.end()};
}

State with_weights(State state, std::vector<float> weights) {
  const int64_t count = std::ssize(weights);
  *std::ranges::find(state, "weights", &Tensor::name) = Tensor::of("weights", {count}, std::move(weights));
  return state;
}

double relative_error(const std::vector<float>& found, const std::vector<float>& expected) {
  double error = 0;
  double size = 0;
  for (size_t at = 0; at < expected.size(); ++at) {
    error += std::pow(found.at(at) - expected[at], 2);
    size += std::pow(expected[at], 2);
  }
  return std::sqrt(error / size);
}

}  // namespace ty::testing
