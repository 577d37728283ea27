#include "tests/engine/nn/session.h"

#include <onnx/checker.h>
#include <onnx/shape_inference/implementation.h>

#include <numeric>
#include <random>

#include "engine/nn/initializers.h"
#include "engine/nn/onnx_graph.h"

namespace ty::testing {

using Work = nn::ProgramSpec::Work;

NetSession::NetSession(nn::Net net, const State& data, const Device& device, nn::kernels::Type type)
    : net_(std::move(net)),
      type_(type),
      layout_(net_, false),
      engine_(nn::open_engine(nn::engine_options(net_, type, device, true))),
      source_(*engine_, net_, data),
      executor_(*engine_, layout_, type,
                std::max(nn::arena_bytes(spec(Work::train)), nn::arena_bytes(spec(Work::predict))), 4),
      arrays_(executor_, {}),
      step_(executor_, spec(Work::train), arrays_) {
  executor_.upload(arrays_.weights, nn::initial_weights(layout_, 1));
}

nn::ProgramSpec NetSession::spec(Work work) {
  nn::ProgramSpec made{.net = net_, .layout = layout_, .source = source_, .work = work, .type = type_};
  for (const auto& [name, value] : net_.outputs) made.kept.push_back(value);
  return made;
}

double NetSession::step(uint32_t first_row, float rate) {
  std::vector<uint32_t> rows(net_.batch_size());
  std::iota(rows.begin(), rows.end(), first_row);
  source_.select(rows);
  const nn::kernels::BatchInfo batch{.rows = static_cast<uint32_t>(rows.size()), .rate = rate};
  return executor_.run(net_, source_, {&batch, 1}, [this](size_t /*batch*/) { step_.run(true); }).totals[0] /
         batch.rows;
}

void NetSession::predict(uint32_t rows, const nn::SampleVisitor& visit) {
  std::vector<uint32_t> numbers(rows);
  std::iota(numbers.begin(), numbers.end(), 0);
  nn::ForwardPass(executor_, spec(Work::predict), arrays_.weights).run(numbers, visit);
}

std::vector<float> NetSession::gradient() {
  const std::vector<float> before = weights();
  step(0, 1);
  std::vector<float> change = weights();
  std::ranges::transform(before, change, change.begin(), std::minus());
  executor_.upload(arrays_.weights, before);
  return change;
}

QString NetSession::check_gradient() {
  constexpr float kStep = 1e-2F;
  const std::vector<float> start = weights();
  const std::vector<float> found = gradient();
  const auto loss_at = [&](int64_t at, float change) {
    std::vector<float> moved = start;
    moved[at] += change;
    executor_.upload(arrays_.weights, moved);
    return step(0, 0);
  };
  for (const nn::Slot& slot : layout_.all()) {
    if (slot.parameter.rate_factor == 0) continue;
    const int64_t count = nn::count_of(slot.parameter.shape);
    double largest = 0;
    for (int64_t at = slot.plain_offset; at < slot.plain_offset + count; at += 1 + count / 50) {
      const double expected = (loss_at(at, kStep) - loss_at(at, -kStep)) / (2 * kStep);
      largest = std::max(largest, std::abs(expected));
      if (std::abs(found[at] - expected) < 3e-4 + 0.01 * std::abs(expected)) continue;
      return QString("%1 has %2, not %3").arg(slot.parameter.name.c_str()).arg(found[at]).arg(expected);
    }
    if (largest < 3e-3) return QString("%1 has too small a gradient to check").arg(slot.parameter.name.c_str());
  }
  executor_.upload(arrays_.weights, start);
  return {};
}

onnx::ModelProto NetSession::exported() const {
  const Scratch scratch;
  nn::write_onnx(scratch / "net.onnx", net_, layout_.split(Tensor::of("all", {layout_.plain_size()}, weights())));
  onnx::ModelProto model;
  model.ParseFromString(read_file(scratch / "net.onnx"));
  onnx::checker::check_model(model);
  onnx::shape_inference::InferShapes(model, onnx::OpSchemaRegistry::Instance(), {true, 1});
  return model;
}

std::vector<float> normal_numbers(int64_t count, unsigned seed) {
  std::mt19937 random(seed);
  std::normal_distribution<float> normal;
  std::vector<float> numbers(count);
  std::ranges::generate(numbers, [&] { return normal(random); });
  return numbers;
}

}  // namespace ty::testing
