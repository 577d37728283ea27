#include "engine/models/network/vision/recipe.h"

#include <fmt/format.h>

#include <cmath>

#include "engine/models/network/vision/preprocessing.h"
#include "engine/nn/ops/linear.h"
#include "engine/nn/ops/losses.h"
#include "engine/transformer/picture_net.h"

namespace ty::network::vision {
namespace {

/// The head is zeros until it is fitted.
void add_head(nn::NetBuilder& builder, ValueId features, const SampleFacts& data, float rate_factor) {
  const ValueId scores =
      builder.add(kHeadLayer, nn::Linear{.outputs = data.outputs, .form = nn::Linear::Form::exact}, {features});
  builder.output("output", scores);
  for (const int index : builder.net().layers.back().parameters) {
    Parameter& parameter = builder.net().parameters[index];
    parameter.initializer = {};
    parameter.rate_factor = rate_factor;
    parameter.decay_factor = parameter.shape.size() > 1 ? 1 : 0;
  }
  const std::vector<ValueId> compared = {scores, builder.net().inputs[1]};
  if (data.targets == TargetKind::one_class) builder.add("loss", nn::SoftmaxLoss{}, compared);
  if (data.targets == TargetKind::several_labels) builder.add("loss", nn::SigmoidLoss{}, compared);
  if (data.targets == TargetKind::numbers) builder.add("loss", nn::EuclideanLoss{}, compared);
}

NetMaker net_maker(const VisionSettings& settings, const SampleFacts& data) {
  return [=, architecture = architecture_of(settings)](bool training, int64_t batch_size) {
    const bool has_head = data.targets != TargetKind::none;
    const bool is_tuned = has_head && !fits_head_only(settings);
    const int64_t side = architecture.input.size;
    nn::Input input{{{.name = "pixels", .shape = {batch_size, 3, side, side}, .layout = nn::Layout::channels_last}}};
    if (has_head) {
      input.values.push_back(
          {"targets", data.targets == TargetKind::one_class ? Shape{batch_size} : Shape{batch_size, data.outputs}});
    }
    nn::NetBuilder builder("vision");
    const ValueId features =
        transformer::add_picture_encoder(builder, architecture, builder.add("pixels", input, {}),
                                         is_tuned ? static_cast<float>(settings.layer_decay()) : 1);
    builder.output(kFeaturesOutput, features);
    if (has_head) add_head(builder, features, data, is_tuned ? static_cast<float>(settings.head_rate()) : 1);
    // Only batch norms have a training mode here.
    builder.net().set_training(training && is_tuned && !settings.freeze_statistics());
    CaffeNet net{std::move(builder.net()), picture_feed(architecture, is_tuned && settings.min_crop_area() < 1)};
    net.feed.reverses_arrays = settings.array_order() == VisionSettings::BGR;
    return net;
  };
}

/// Returns the settings of a network that takes one step, on pictures that are normalised as the model wants them.
NetSettings settings_for_input(const VisionSettings& vision) {
  const transformer::Preprocessing input = architecture_of(vision).input;
  const auto of_bytes = [](const std::array<float, 3>& shares) {
    return fmt::format("{}, {}, {}", 255.0 * shares[0], 255.0 * shares[1], 255.0 * shares[2]);
  };
  NetSettings settings;
  settings.set_steps(1);
  settings.set_batch_size(vision.batch_size());
  settings.set_precision(vision.precision() == VisionSettings::BF16 ? NetSettings::BF16 : NetSettings::FP32);
  settings.set_deterministic(vision.deterministic());
  settings.set_normalize(true);
  settings.set_input_mean(of_bytes(input.mean));
  settings.set_input_deviation(of_bytes(input.deviation));
  settings.set_min_crop_area(1);
  settings.set_whole_picture(true);
  return settings;
}

}  // namespace

Recipe vision_recipe(const RunSpec& spec, const SampleFacts& data, int rank, int ranks) {
  constexpr int64_t kMostValidations = 50;
  const auto& vision = spec.settings.as<VisionSettings>();
  const NetSettings for_input = settings_for_input(vision);
  Settings all({&for_input});
  for (const Field& field : spec.settings.fields()) {
    if (spec.settings.is_set(field.key) && std::ranges::count(all.fields(), field.key, &Field::key) > 0)
      all.set(field.key, *spec.settings.get(field.key));
  }
  auto& settings = all.as<NetSettings>();
  settings.set_keep_copies_together(true);
  settings.set_solver(NetSettings::ADAMW);
  settings.set_momentum(0.9);
  settings.set_lr_policy(NetSettings::COSINE);
  Recipe recipe(settings, net_maker(vision, data), spec.seed, data, rank, ranks);
  if (fits_head_only(vision)) return recipe;
  const auto steps = static_cast<double>(recipe.steps());
  recipe.settings.set_warmup_steps(static_cast<int64_t>(vision.warmup() * steps));
  recipe.settings.set_test_interval(
      std::llround(std::ceil(steps / std::clamp<double>(vision.epochs(), 1, kMostValidations))));
  return recipe;
}

Recipe encoder_recipe(const VisionSettings& settings, SampleFacts data) {
  data.targets = TargetKind::none;
  data.outputs = 0;
  return {settings_for_input(settings), net_maker(settings, data), 0, data};
}

}  // namespace ty::network::vision
