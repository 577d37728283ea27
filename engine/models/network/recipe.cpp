#include "engine/models/network/recipe.h"

#include <fnmatch.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "engine/models/network/caffe/build_net.h"

namespace ty::network {
namespace {

/// Returns the last layer with weights, or null.
const Layer* head_of(const CaffeNet& net) {
  const Layer* head = nullptr;
  for (const Layer& layer : net.layers) {
    if (!layer.parameters.empty()) head = &layer;
  }
  return head;
}

/// A frozen batch norm also keeps its statistics.
void freeze_layers(CaffeNet& net, const std::vector<std::string>& patterns) {
  const Layer* head = head_of(net);
  for (const std::string& pattern : patterns) {
    bool matched = false;
    for (Layer& layer : net.layers) {
      const bool named = pattern == "body"
                             ? &layer != head
                             : layer.name == pattern || ::fnmatch(pattern.c_str(), layer.name.c_str(), 0) == 0;
      if (!named) continue;
      matched = true;
      for (const int parameter : layer.parameters) net.parameters[parameter].rate_factor = 0;
      if (layer.operation.is<nn::BatchNorm>()) layer.training = false;
    }
    if (!matched) {
      throw InputError(
          {net.file},
          TY_TEXT("The setting \"freeze\" names \"{0}\", and the net has no such layer. Check the spelling."), pattern);
    }
  }
}

InputPlan plan_input(const CaffeNet& net, const NetSettings& settings, const SampleFacts& data) {
  const Shape& shape = net.input_shape();
  InputPlan input{.stored = net.feed.stored,
                  .seen = data.shape,
                  .floats = data.floats,
                  .reader = net.feed.reader,
                  .reverses_arrays = net.feed.reverses_arrays};
  if (shape.size() == 4) {
    input.seen = {static_cast<int>(shape[1]), static_cast<int>(shape[2]), static_cast<int>(shape[3])};
  } else {
    input.stored = data.shape;
  }
  if (input.seen.size() != count_of(shape, 1) || (data.floats && input.stored != data.shape)) {
    throw InputError({net.file, net.layers[0].line},
                     TY_TEXT("The layer \"{0}\" does not fit these samples. Give it the shape {1} x {2} x {3}."),
                     net.layers[0].name, data.shape.channels, data.shape.height, data.shape.width);
  }
  if (settings.min_crop_area() < 1 && !settings.whole_picture() && input.stored == input.seen &&
      input.seen != data.shape) {
    // The usual margin: 256 pixels for a crop of 224.
    input.stored = {input.seen.channels, input.seen.height * 8 / 7, input.seen.width * 8 / 7};
    input.fit = Fit::cover;
  }
  input.blue_first = input.seen.channels == 3 && settings.channel_order() == NetSettings::BGR;
  return input.of(data);
}

}  // namespace

std::vector<std::string> items_of(std::string_view list) {
  std::vector<std::string> items;
  for (size_t begin = 0; begin < list.size();) {
    const size_t end = std::min(list.find(',', begin), list.size());
    if (const std::string_view item = trimmed(list.substr(begin, end - begin)); !item.empty()) items.emplace_back(item);
    begin = end + 1;
  }
  return items;
}

std::vector<double> numbers_of(std::string_view key, std::string_view list) {
  std::vector<double> numbers;
  for (const std::string& item : items_of(list)) {
    double& number = numbers.emplace_back();
    const auto [end, failure] = std::from_chars(item.data(), item.data() + item.size(), number);
    if (failure != std::errc() || end != item.data() + item.size() || !std::isfinite(number)) {
      throw InputError(TY_TEXT("The setting \"{0}\" takes numbers between commas, and \"{1}\" is none."), key, item);
    }
  }
  return numbers;
}

CaffeNet train_net_of(const NetSettings& settings, const SampleFacts& data) {
  CaffeNet net = build_net(settings.net(), settings.net_file(),
                           {true, items_of(settings.stages()), settings.level(), data, settings.batch_size()});
  const auto has_loss = [](const Layer& layer) {
    return std::ranges::count(layer.loss_weights, 0) < std::ssize(layer.loss_weights);
  };
  if (std::ranges::none_of(net.layers, has_loss)) {
    throw InputError(
        {net.file},
        TY_TEXT("There is nothing to learn from: the net has no loss, or the data no labels. Add one of them."));
  }
  if (const Layer* head = head_of(net); head != nullptr && settings.has_head_rate()) {
    for (const int parameter : head->parameters)
      net.parameters[parameter].rate_factor *= static_cast<float>(settings.head_rate());
  }
  freeze_layers(net, items_of(settings.freeze()));
  return net;
}

TableTask table_task_of(const NetSettings& settings) {
  return {settings.label(),
          settings.has_objective() ? lower_case(NetSettings::Objective_Name(settings.objective())) : "",
          items_of(settings.ignore()), settings.split_by_group(), settings.time_parts()};
}

int64_t held_out_rows(const NetSettings& settings, const SampleFacts& data) {
  if (data.validation_rows > 0 && !settings.test_only()) return 0;
  return std::clamp<int64_t>(std::llround(settings.holdout() * static_cast<double>(data.train_rows)), 0,
                             std::max<int64_t>(data.train_rows - 1, 0));
}

Recipe::Recipe(const RunSpec& spec, const SampleFacts& facts, int rank, int ranks)
    : Recipe(spec.settings.as<NetSettings>(), {}, spec.seed, facts, rank, ranks) {}

Recipe::Recipe(NetSettings resolved, NetMaker net_maker, uint64_t run_seed, const SampleFacts& facts, int rank,
               int ranks)
    : settings(std::move(resolved)),
      make_net(std::move(net_maker)),
      data(facts),
      seed(run_seed),
      train(make_net ? make_net(true, settings.batch_size()) : train_net_of(settings, data)),
      held_out(held_out_rows(settings, data)),
      share{0, batch_size(), ranks} {
  if (share.whole < ranks) {
    throw InputError(
        TY_TEXT("A batch of {0} cannot be shared among {1} ranks. Raise batch_size, or pick fewer devices."),
        share.whole, ranks);
  }
  if (ranks > 1) {
    // The first ranks take the rest, so the first has the largest part, and a plan for it holds for all.
    const int64_t rest = share.whole % ranks;
    share.first = rank * (share.whole / ranks) + std::min<int64_t>(rank, rest);
    NetSettings own = settings;
    own.set_batch_size(static_cast<int>(share.whole / ranks + (rank < rest ? 1 : 0)));
    train = make_net ? make_net(true, own.batch_size()) : train_net_of(own, data);
  }
  // Validation keeps no gradients, so a batch of the same size always has room.
  test = test_net_for(batch_size());
  input = plan_input(train, settings, data);
  if (const InputPlan other = plan_input(test, settings, data);
      other.seen != input.seen || other.stored != input.stored) {
    throw InputError({test.file, test.layers[0].line},
                     TY_TEXT("The test net takes samples of another size than the training net. Give both the same."));
  }
  const double rows = settings.epochs() * static_cast<double>(train_rows());
  last_step = settings.has_epochs()
                  ? std::llround(std::ceil(rows / static_cast<double>(share.whole * settings.iter_size())))
                  : settings.steps();
  if (steps() < 1) {
    throw InputError(
        TY_TEXT("The schedule ends at step {0}, and the run would begin at step {1}. Raise the steps or the epochs."),
        last_step, settings.first_step());
  }
}

CaffeNet Recipe::test_net_for(int64_t batch_size) const {
  if (make_net) return make_net(false, batch_size);
  const bool apart = !settings.test_net().empty();
  NetRequest request{false, items_of(settings.test_stages()), settings.level(), data, batch_size};
  try {
    return build_net(apart ? settings.test_net() : settings.net(), apart ? "" : settings.net_file(), request);
  } catch (const InputError&) {
    if (apart || validation_rows() > 0) throw;
  }
  // A net that is never validated may have no test phase.
  request = {true, items_of(settings.stages()), settings.level(), data, batch_size};
  CaffeNet net = build_net(settings.net(), settings.net_file(), request);
  net.set_training(false);
  return net;
}

}  // namespace ty::network
